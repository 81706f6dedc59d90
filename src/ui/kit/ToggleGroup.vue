<script setup lang="ts" generic="Value">
import type { Choice } from './SelectField.vue'

const props = defineProps<{
  modelValue: readonly Value[]
  label: string
  choices: readonly Choice<Value>[]
  /** The last one left cannot be turned off. */
  required?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [values: Value[]] }>()

function toggle(toggled: Value): void {
  const values = props.choices
    .map(({ value }) => value)
    .filter((value) => props.modelValue.includes(value) !== (value === toggled))
  if (values.length > 0 || !props.required) emit('update:modelValue', values)
}
</script>

<template>
  <div class="row wrap tight" role="group" :aria-label="label">
    <button
      v-for="(choice, index) in choices"
      :key="index"
      type="button"
      class="button compact"
      :aria-pressed="modelValue.includes(choice.value)"
      @click="toggle(choice.value)"
    >
      {{ choice.text }}
    </button>
  </div>
</template>

<style scoped>
button[aria-pressed='false'] {
  color: var(--muted);
  font-weight: 400;
}
button[aria-pressed='true']::before {
  content: '✓' / '';
}
</style>
