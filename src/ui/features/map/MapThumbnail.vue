<script setup lang="ts">
import { computed } from 'vue'
import { drawingOf, type Drawing } from '@/core/map/drawing'
import { INKS } from '@/core/map/inks'
import type { BattleMap } from '@/core/map/map'
import MapShapes from '@/ui/kit/map/MapShapes.vue'
import { usePicture } from './use-picture'

const THINNER = 0.45

/** A map's terrain, too small for its grid and its words. */
const props = defineProps<{ map: BattleMap }>()

const picture = usePicture(() => props.map)
const drawing = computed((): Drawing => {
  const { shapes, ...size } = drawingOf({ ...props.map, grid: { kind: 'none', size: 1 } }, () => '')
  const thin = shapes.map((it) => ({
    ...it,
    width: it.width && it.width * THINNER,
    dash: it.dash?.map((length) => length * THINNER),
  }))
  return { ...size, shapes: thin, captions: [] }
})
</script>

<template>
  <svg :viewBox="`0 0 ${map.width} ${map.height}`" aria-hidden="true">
    <rect :width="map.width" :height="map.height" :style="{ fill: `light-dark(${INKS.ground.join()})` }" />
    <image
      v-if="picture"
      :href="picture"
      :width="map.width"
      :height="map.height"
      preserveAspectRatio="none"
    />
    <MapShapes :drawing="drawing" :scale="1" />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: var(--thumbnail-width, 240px);
  aspect-ratio: 8 / 5;
}
</style>
