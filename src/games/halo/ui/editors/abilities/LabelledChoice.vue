<script setup lang="ts" generic="Value">
import SelectField, { type Choice } from '@/ui/kit/SelectField.vue'

defineProps<{ label: string; choices: readonly Choice<Value>[]; value: Value }>()
defineEmits<{ choose: [value: Value] }>()
</script>

<template>
  <div class="field">
    <span class="label">{{ label }}</span>
    <SelectField
      :model-value="value"
      :label="label"
      :choices="choices"
      @update:model-value="$emit('choose', $event)"
    />
  </div>
</template>
