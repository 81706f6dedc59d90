<script setup lang="ts">
import NumberField from './NumberField.vue'

defineProps<{ label: string; min: number; max: number; autofocus?: boolean }>()
const value = defineModel<number>({ required: true })
</script>

<template>
  <label class="labelled field">
    <span class="label">{{ label }}</span>
    <NumberField v-model="value" :label="label" :min="min" :max="max" :autofocus="autofocus" />
  </label>
</template>

<style scoped>
.labelled {
  --width: max(100%, 58px);
  flex: none;
  grid-template-columns: min-content;
  white-space: nowrap;
}
.labelled > .label {
  min-width: 58px;
}
</style>
