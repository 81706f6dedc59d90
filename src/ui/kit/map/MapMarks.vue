<script setup lang="ts">
import { pathOf } from '@/core/map/drawing'
import { ahead } from '@/core/map/plane'
import type { Mark } from '@/core/map/preview'

/** Goes inside an SVG whose unit is the map's. */
defineProps<{ marks: readonly Mark[] }>()

function outlineOf(mark: Mark): string {
  if (mark.kind !== 'arc') return pathOf(mark.points, mark.kind === 'area')
  const { at, radius, facing = 0, spread = 360 } = mark
  const rim = (share: number): string => {
    const { x, y } = ahead(at, facing + spread * share, radius)
    return `${x} ${y}`
  }
  const curve = [0, 0.5].map((share) => `A${radius} ${radius} 0 0 1 ${rim(share)}`).join('')
  return `M${rim(-0.5)}${curve}${spread < 360 ? `L${at.x} ${at.y}` : ''}Z`
}
</script>

<template>
  <g>
    <path
      v-for="(mark, index) in marks"
      :key="index"
      :d="outlineOf(mark)"
      :class="{ filled: mark.kind !== 'path', dashed: mark.dashed }"
      :style="{ color: `var(--${mark.tone})` }"
    />
  </g>
</template>

<style scoped>
path {
  fill: none;
  stroke: currentColor;
  stroke-width: 2.5;
  stroke-linecap: round;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}
.filled {
  fill: currentColor;
  fill-opacity: 0.14;
  stroke-width: 1.5;
}
.dashed {
  stroke-width: 1.25;
  stroke-dasharray: 5 5;
}
.filled.dashed {
  fill-opacity: 0.06;
}
</style>
