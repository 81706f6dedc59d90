<script setup lang="ts">
import type { Marked } from '@/storage/search/excerpt'

defineProps<{ parts: Marked }>()
</script>

<template>
  <span>
    <template v-for="(part, index) in parts" :key="index">
      <mark v-if="index % 2 === 1">{{ part }}</mark>
      <template v-else>{{ part }}</template>
    </template>
  </span>
</template>

<style scoped>
mark {
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--accent) 24%, transparent);
  color: var(--text);
  font-weight: 600;
}
</style>
