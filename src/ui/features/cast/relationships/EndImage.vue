<script setup lang="ts">
import { Flag, Users } from '@lucide/vue'
import { computed } from 'vue'
import type { End } from '@/core/campaign/relationship'
import PortraitImage from '@/ui/features/workspace/PortraitImage.vue'
import { useRelationships } from './relationships'

const props = defineProps<{ end: End }>()
const relationships = useRelationships()
const summary = computed(() => relationships.summaryOf(props.end))
</script>

<template>
  <PortraitImage v-if="summary" :portrait-id="summary.portraitId" :emblem="summary" />
  <span v-else class="group"><component :is="end.kind === 'squad' ? Users : Flag" /></span>
</template>

<style scoped>
.group {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--size);
  height: calc(var(--size) * 1.2);
  background: color-mix(in srgb, var(--muted) 24%, var(--sunken));
  clip-path: polygon(50% 0, 100% 24%, 100% 76%, 50% 100%, 0 76%, 0 24%);
}
.group svg.lucide {
  width: 52%;
  height: 52%;
}
</style>
