<script setup lang="ts">
import type { Pool } from '@/games/halo/rules/pools'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import MeterBar from '@/ui/kit/MeterBar.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import { t } from '@/ui/kit/i18n'

defineProps<{ pool: Pool; label: string; tone: string; marks?: number[] }>()
defineEmits<{ set: [value: number] }>()
</script>

<template>
  <div class="gauge">
    <div class="row baseline">
      <span class="label">{{ label }}</span>
      <NumberField
        class="current bare"
        lazy
        :model-value="pool.current"
        :label="t('halo.current', { pool: pool.max.label })"
        :min="0"
        :max="pool.max.value"
        @update:model-value="$emit('set', $event)"
      />
      <span class="max numeral muted">/ <ExplainedNumber :explained="pool.max" /></span>
    </div>
    <MeterBar :share="pool.current / pool.max.value" :tone="tone" :marks="marks" />
  </div>
</template>

<style scoped>
.gauge {
  --width: auto;
  display: grid;
  gap: var(--space-1);
}
.row {
  gap: 0;
}
.gauge :deep(.current) {
  margin-left: 4px;
  padding: 0 4px;
  field-sizing: content;
  font: 600 var(--text-8)/1.1 var(--display);
  text-align: end;
}
.max {
  white-space: nowrap;
}
</style>
