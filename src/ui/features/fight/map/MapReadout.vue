<script setup lang="ts">
import type { Note } from '@/core/map/preview'
import { say } from '@/ui/kit/i18n'

defineProps<{ notes: readonly Note[] }>()
</script>

<template>
  <p class="readout small" role="status" data-testid="map-readout">
    <span
      v-for="({ text, tone }, index) in notes"
      :key="index"
      :class="{ strong: index === 0 && !tone }"
      :style="tone && { color: `var(--${tone})` }"
      >{{ say(text) }}<span class="muted">{{ index + 1 < notes.length ? ' · ' : '' }}</span></span
    >
  </p>
</template>

<style scoped>
/* Of one size, so that nothing around it moves as the pointer does. */
.readout {
  height: calc(3lh + 8px);
  padding: 4px 10px;
  border-top: 1px solid var(--line);
  contain: strict;
  overflow: hidden;
  line-height: 1.25;
}
@container screen (width < 860px) {
  .readout {
    height: calc(4lh + 8px);
    font-size: var(--text-1);
  }
}
</style>
