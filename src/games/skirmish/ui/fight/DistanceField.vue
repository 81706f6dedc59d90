<script setup lang="ts">
import { MAX_DISTANCE } from '@/games/skirmish/rules/fight/state'
import NumberField from '@/ui/kit/NumberField.vue'
import { t } from '@/ui/kit/i18n'

defineProps<{ label?: string }>()
const cm = defineModel<number>({ required: true })
</script>

<template>
  <label class="field">
    <span class="label">{{ label ?? t('skirmish.fight.distance') }}</span>
    <NumberField
      v-model="cm"
      decimals
      :min="0"
      :max="MAX_DISTANCE"
      :label="label ?? t('skirmish.fight.distance')"
    />
  </label>
</template>

<style scoped>
.field {
  --width: 72px;
}
</style>
