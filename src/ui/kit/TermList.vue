<script setup lang="ts">
import type { Term } from '@/core/explain/explained'
import { say, signed } from './i18n'
import SourceBadge from './SourceBadge.vue'

defineProps<{ terms: readonly Term[] }>()
</script>

<template>
  <ul class="terms">
    <li v-for="(term, index) in terms" :key="index" :class="{ muted: term.ignored }">
      <component :is="term.ignored ? 's' : 'span'" class="amount strong">{{ signed(term.amount) }}</component>
      <span>
        {{ say(term.label) }}
        <i v-if="term.ignored" class="small">({{ say(term.ignored) }})</i>
      </span>
      <SourceBadge :source="term.source" />
    </li>
  </ul>
</template>

<style scoped>
.terms {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: var(--space-1) var(--space-4);
}
li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: baseline;
}
.amount {
  font-variant-numeric: tabular-nums;
  text-align: end;
}
li > :last-child {
  text-align: end;
}
</style>
