<script setup lang="ts">
import { computed } from 'vue'
import type { Emblem } from '@/core/emblem/emblem'
import { layersOf } from '@/core/emblem/layers'
import { EMBLEM_SIZE } from '@/core/emblem/shapes'

const props = defineProps<{ emblem: Emblem }>()
const layers = computed(() => layersOf(props.emblem))
</script>

<template>
  <svg
    class="drawn-emblem"
    :viewBox="`0 0 ${EMBLEM_SIZE.width} ${EMBLEM_SIZE.height}`"
    :data-accent="emblem.likeness.accent"
    aria-hidden="true"
  >
    <path
      v-for="({ path, strength }, index) in layers"
      :key="index"
      :d="path"
      :style="{ '--strength': `${Math.round(strength * 100)}%` }"
    />
  </svg>
</template>

<style scoped>
svg.drawn-emblem {
  display: block;
  width: 100%;
  height: 100%;
}
path {
  fill: color-mix(in srgb, var(--tint) var(--strength), var(--sunken));
}
</style>
