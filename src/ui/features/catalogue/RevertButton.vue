<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/ui/kit/i18n'

/** Shows what a figure was, and puts it back. */
const props = defineProps<{ name: string; original: string }>()
const value = computed(() => props.original || '—')
const label = computed(() => t('library.revertTo', { name: props.name, value: value.value }))
</script>

<template>
  <button type="button" class="revert muted small link" :aria-label="label" :title="label">
    <RotateCcw /><span class="truncate">{{ value }}</span>
  </button>
</template>

<style scoped>
.revert {
  display: inline-flex;
  align-items: center;
  align-self: center;
  gap: var(--space-1);
  max-width: 64px;
}
.revert svg {
  width: 12px;
  height: 12px;
}
</style>
