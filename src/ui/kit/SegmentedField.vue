<script setup lang="ts" generic="Value">
import { useId } from 'vue'
import type { Choice } from './SelectField.vue'

defineProps<{ modelValue: Value; label: string; choices: readonly Choice<Value>[] }>()
defineEmits<{ 'update:modelValue': [value: Value] }>()
const name = useId()
</script>

<template>
  <div class="segments" role="radiogroup" :aria-label="label">
    <label v-for="(choice, index) in choices" :key="index">
      <input
        class="covering"
        type="radio"
        :name="name"
        :checked="choice.value === modelValue"
        @change="$emit('update:modelValue', choice.value)"
      />
      {{ choice.text }}
    </label>
  </div>
</template>

<style scoped>
.segments {
  display: inline-flex;
  flex-wrap: wrap;
  justify-self: start;
  padding: 2px;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--sunken);
}
label {
  position: relative;
  flex: auto;
  padding: 3px 10px;
  border-radius: 2px;
  color: var(--muted);
  font-size: var(--text-3);
  font-weight: 600;
  text-align: center;
}
label:hover {
  color: var(--text);
}
label:has(:checked) {
  background: var(--accent);
  color: var(--on-accent);
}
label:has(:focus-visible) {
  outline: 2px solid var(--text);
}
</style>
