<script setup lang="ts">
import { computed } from 'vue'
import { drawingOf } from '@/core/map/drawing'
import { INKS } from '@/core/map/inks'
import type { BattleMap } from '@/core/map/map'
import MapShapes from '@/ui/kit/map/MapShapes.vue'
import { usePicture } from '@/ui/features/map/use-picture'

/** A map's terrain, too small for its words. */
const props = defineProps<{ map: BattleMap }>()

const picture = usePicture(() => props.map)
const drawing = computed(() => ({ ...drawingOf(props.map, () => ''), captions: [] }))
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
  width: 600px;
  height: 380px;
  zoom: 0.4;
}
</style>
