<script setup lang="ts">
/** The slot may show `now` in a richer way. */
defineProps<{ was: string; now: string; worse?: boolean }>()
</script>

<template>
  <span v-if="was === now" class="tabular"
    ><slot>{{ now }}</slot></span
  >
  <span v-else class="tabular">
    <span class="was muted">{{ `${was} → ` }}</span>
    <mark :class="worse ? 'bad' : 'good'"
      ><slot>{{ now }}</slot></mark
    >
  </span>
</template>

<style scoped>
.was {
  font-size: min(1em, var(--text-4));
  font-weight: 400;
  white-space: pre;
}
mark {
  padding-inline: var(--space-2);
  border-radius: var(--radius);
  background: color-mix(in srgb, currentColor 11%, transparent);
  font-weight: 600;
}
</style>
