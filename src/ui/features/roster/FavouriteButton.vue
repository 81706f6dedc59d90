<script setup lang="ts">
import { Star } from '@lucide/vue'
import { msg } from '@/core/i18n/message'
import type { Summary } from '@/storage/summary'
import { nameOf, t } from '@/ui/kit/i18n'
import { quickEdit } from './quick-edit'

defineProps<{ summary: Summary }>()
</script>

<template>
  <button
    class="star"
    :aria-label="t('common.labelled', { label: t('cast.favourite'), value: nameOf(summary) })"
    :aria-pressed="summary.favourite"
    @click="quickEdit(summary.id, msg('cast.favourite'), ({ favourite }) => ({ favourite: !favourite }))"
  >
    <Star />
  </button>
</template>

<style scoped>
.star {
  position: relative;
  display: grid;
  flex: none;
  place-items: center;
  width: 24px;
  height: 24px;
  color: var(--line-strong);
}
.star:hover,
.star[aria-pressed='true'] {
  color: var(--accent);
}
.star[aria-pressed='true'] svg {
  fill: currentColor;
}
</style>
