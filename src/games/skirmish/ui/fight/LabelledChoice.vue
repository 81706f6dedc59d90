<script setup lang="ts" generic="Value">
import type { Label } from '@/core/i18n/message'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { choicesOf } from './use-table'

defineProps<{
  label: string
  values: readonly Value[]
  words: (value: Value) => Label
  segmented?: boolean
}>()
const value = defineModel<Value>({ required: true })
</script>

<template>
  <div class="field" :class="{ select: !segmented }">
    <span class="label" aria-hidden="true">{{ label }}</span>
    <SegmentedField v-if="segmented" v-model="value" :label="label" :choices="choicesOf(values, words)" />
    <SelectField v-else v-model="value" :label="label" :choices="choicesOf(values, words)" />
  </div>
</template>

<style scoped>
.select {
  flex: 1 1 105px;
  max-width: 220px;
}
</style>
