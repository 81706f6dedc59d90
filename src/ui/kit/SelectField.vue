<script setup lang="ts" generic="Value">
export interface Choice<Value> {
  value: Value
  text: string
}

const props = defineProps<{ modelValue: Value; label: string; choices: readonly Choice<Value>[] }>()
const emit = defineEmits<{ 'update:modelValue': [value: Value] }>()

function onChange({ target }: Event): void {
  const choice = props.choices[(target as HTMLSelectElement).selectedIndex]
  if (choice) emit('update:modelValue', choice.value)
}
</script>

<template>
  <select
    class="input"
    :aria-label="label"
    :value="choices.findIndex(({ value }) => value === modelValue)"
    @change="onChange"
  >
    <option v-for="(choice, index) in choices" :key="index" :value="index">{{ choice.text }}</option>
  </select>
</template>
