<script setup lang="ts">
import { Ruler } from '@lucide/vue'
import type { Source } from '@/core/explain/source'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { t } from '@/ui/kit/i18n'

/** A rule that depends on positions, which only the players can see. Its words are the slot. */
defineProps<{ source?: Source }>()
</script>

<template>
  <p class="reminder small" role="note">
    <Ruler role="img" :aria-label="t('board.reminder')" />
    <span><slot /> <SourceBadge v-if="source" :source="source" /></span>
  </p>
</template>

<style scoped>
.reminder {
  display: flex;
  gap: var(--space-4);
  padding: 5px 10px;
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius);
}
svg {
  margin-top: 1px;
  color: var(--shield);
}
</style>
