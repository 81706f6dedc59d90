<script setup lang="ts">
import { kindOfSource, type Source } from '@/core/explain/source'
import { saySource, t } from './i18n'

defineProps<{ source: Source }>()
</script>

<template>
  <span class="source" :class="kindOfSource(source)" :title="t(`source.${kindOfSource(source)}.meaning`)">
    {{ saySource(source) }}
  </span>
</template>

<style scoped>
.source {
  flex: none;
  font: 500 var(--text-2)/1.2 var(--display);
  letter-spacing: 0.06em;
  text-transform: uppercase;
  white-space: nowrap;
  color: var(--muted);
}
.book {
  color: var(--shield);
}
.user {
  color: var(--good);
}
</style>
