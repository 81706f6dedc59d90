<script setup lang="ts">
import { MAX_DISTANCE } from '@/games/skirmish/rules/fight/state'
import NumberField from '@/ui/kit/NumberField.vue'
import { t } from '@/ui/kit/i18n'

/** Null is a distance that has not been measured. */
defineProps<{ modelValue: number | null; label?: string }>()
defineEmits<{ 'update:modelValue': [cm: number] }>()
</script>

<template>
  <label class="field">
    <span class="label">{{ label ?? t('skirmish.fight.distance') }}</span>
    <NumberField
      :model-value="modelValue"
      decimals
      :min="0"
      :max="MAX_DISTANCE"
      :label="label ?? t('skirmish.fight.distance')"
      @update:model-value="$emit('update:modelValue', $event)"
    />
  </label>
</template>

<style scoped>
.field {
  --width: 72px;
}
</style>
