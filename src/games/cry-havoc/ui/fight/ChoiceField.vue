<script setup lang="ts" generic="Value">
import SelectField, { type Choice } from '@/ui/kit/SelectField.vue'

defineProps<{ label: string; choices: readonly Choice<Value>[] }>()
const value = defineModel<Value>({ required: true })
</script>

<template>
  <label class="choice field">
    <span class="label">{{ label }}</span>
    <SelectField v-model="value" :label="label" :choices="choices" />
  </label>
</template>

<style scoped>
.choice {
  flex: 1 1 140px;
  min-width: 0;
  max-width: 280px;
}
</style>
