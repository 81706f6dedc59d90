<script setup lang="ts">
import type { Drawing, Shape } from '@/core/map/drawing'
import { INKS, type Ink } from '@/core/map/inks'

/** Goes inside an SVG whose unit is the map's. `scale` is the pixels in that unit. */
defineProps<{ drawing: Drawing; scale: number }>()

const colour = (ink: Ink): string => `light-dark(${INKS[ink].join()})`

function styleOf({ ink, opacity, width, dash }: Shape): Record<string, string | number | undefined> {
  if (!width) return { fill: colour(ink), fillOpacity: opacity }
  return { stroke: colour(ink), strokeOpacity: opacity, strokeWidth: width, strokeDasharray: dash?.join(' ') }
}
</script>

<template>
  <g class="shapes">
    <path v-for="(shape, index) in drawing.shapes" :key="index" :d="shape.path" :style="styleOf(shape)" />
    <text
      v-for="({ at, text, ink, small }, index) in drawing.captions"
      :key="index"
      :class="{ minor: small }"
      :transform="`translate(${at.x} ${at.y}) scale(${1 / scale})`"
      :style="{ fill: colour(ink), stroke: colour('ground') }"
    >
      {{ text }}
    </text>
  </g>
</template>

<style scoped>
path {
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}
text {
  font-family: var(--display);
  font-size: var(--text-3);
  font-weight: 600;
  letter-spacing: 0.08em;
  text-transform: uppercase;
  text-anchor: middle;
  dominant-baseline: central;
  paint-order: stroke;
  stroke-width: 3px;
  stroke-opacity: 0.8;
  stroke-linejoin: round;
}
.minor {
  font-size: var(--text-1);
  letter-spacing: 0.02em;
  text-transform: none;
}
</style>
