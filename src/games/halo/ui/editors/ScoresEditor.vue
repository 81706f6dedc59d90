<script setup lang="ts">
import { CHARACTERISTIC_RANGE, CHARACTERISTICS, type Characteristic } from '@/games/halo/rules/vocabulary'
import NumberField from '@/ui/kit/NumberField.vue'
import { t } from '@/ui/kit/i18n'

defineProps<{ label: string }>()
const scores = defineModel<Record<Characteristic, number>>({ required: true })
</script>

<template>
  <div class="row wrap" role="group" :aria-label="label">
    <div v-for="key in CHARACTERISTICS" :key="key" class="score field">
      <span class="label" :title="t(`halo.characteristic.${key}`)">{{
        t(`halo.characteristic.${key}.short`)
      }}</span>
      <NumberField
        v-bind="CHARACTERISTIC_RANGE"
        :model-value="scores[key]"
        :label="t(`halo.characteristic.${key}`)"
        @update:model-value="scores = { ...scores, [key]: $event }"
      />
    </div>
  </div>
</template>

<style scoped>
.score {
  --width: 48px;
  text-align: center;
}
</style>
