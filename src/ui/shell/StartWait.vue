<script setup lang="ts">
import { t } from '@/ui/kit/i18n'
import { useRoster } from '@/ui/features/workspace/roster'

const roster = useRoster()
</script>

<template>
  <div class="wait">
    <p class="title" role="status">{{ t('shell.rebuilding') }}</p>
    <p class="muted">{{ t('roster.count', { count: roster.summaries.size }) }}</p>
  </div>
</template>

<style scoped>
.wait {
  display: grid;
  place-content: center;
  gap: var(--space-3);
  height: 100%;
  font-variant-numeric: tabular-nums;
  text-align: center;
}
</style>
