<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue'

/** `descending` is null when the table is sorted by another column. */
defineProps<{ text: string; title: string; centred: boolean; descending: boolean | null }>()
defineEmits<{ sort: [] }>()
</script>

<template>
  <span
    role="columnheader"
    :aria-sort="descending === null ? undefined : descending ? 'descending' : 'ascending'"
  >
    <button class="snug label row" :class="{ centred }" :title="title" @click="$emit('sort')">
      <span class="truncate">{{ text }}</span>
      <component :is="descending ? ArrowDown : ArrowUp" v-if="descending !== null" />
    </button>
  </span>
</template>

<style scoped>
[role='columnheader'] {
  min-width: 0;
}
button {
  width: 100%;
  height: 28px;
  letter-spacing: 0.05em;
}
button.centred {
  justify-content: center;
}
button:hover,
[aria-sort] button {
  color: var(--accent);
}
button svg.lucide {
  width: 12px;
}
</style>
