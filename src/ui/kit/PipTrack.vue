<script setup lang="ts">
import { clamp } from 'es-toolkit/math'
import { t } from './i18n'

const props = defineProps<{ modelValue: number; max: number; label: string }>()
const emit = defineEmits<{ 'update:modelValue': [value: number] }>()

function set(value: number): void {
  const bounded = clamp(value, 0, props.max)
  if (bounded !== props.modelValue) emit('update:modelValue', bounded)
}
</script>

<template>
  <div
    class="pips"
    role="slider"
    tabindex="0"
    :aria-label="label"
    :aria-valuenow="modelValue"
    aria-valuemin="0"
    :aria-valuemax="max"
    :aria-valuetext="t('common.outOf', { value: modelValue, max })"
    @keydown.right.prevent="set(modelValue + 1)"
    @keydown.up.prevent="set(modelValue + 1)"
    @keydown.left.prevent="set(modelValue - 1)"
    @keydown.down.prevent="set(modelValue - 1)"
  >
    <span
      v-for="pip in max"
      :key="pip"
      :class="{ filled: pip <= modelValue }"
      @click="set(pip === modelValue ? pip - 1 : pip)"
    />
  </div>
</template>

<style scoped>
.pips {
  display: inline-flex;
  flex-wrap: wrap;
  border-radius: var(--radius);
}
span {
  display: grid;
  place-items: center;
  width: 19px;
  height: 24px;
  cursor: pointer;
}
span::before {
  content: '';
  width: 10px;
  height: 10px;
  border: 1.5px solid var(--muted);
  opacity: 0.65;
  rotate: 45deg;
}
span:hover::before,
.filled::before {
  border-color: var(--pip, var(--accent));
  opacity: 1;
}
.filled::before {
  background: var(--pip, var(--accent));
}
</style>
