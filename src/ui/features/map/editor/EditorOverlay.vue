<script setup lang="ts">
import { computed } from 'vue'
import { pathOf } from '@/core/map/drawing'
import { isArea, type Feature } from '@/core/map/map'
import type { Point } from '@/core/map/plane'
import type { Drawer } from './use-drawing'
import type { Selector } from './use-selecting'

/** What is selected or being drawn. Goes inside an SVG whose unit is the map's. */
const props = defineProps<{ drawer: Drawer | null; selector: Selector }>()

/** A line of no length, whose round or square end makes a dot of the same size at any zoom. */
const dots = (points: readonly Point[]): string => points.map((it) => pathOf([it, it])).join('')
const outlines = (features: readonly Feature[]): string =>
  features.map((it) => pathOf(it.points, isArea(it))).join('')
const markers = (features: readonly Feature[]): string =>
  dots(features.flatMap(({ points }) => (points.length === 1 ? points : [])))

const hovered = computed(() => (props.selector.hovered ? [props.selector.hovered] : []))
const selection = computed(() => {
  const { shown } = props.selector
  const handles = shown.length === 1 ? shown.flatMap(({ points }) => (points.length > 1 ? points : [])) : []
  return {
    lines: outlines(shown),
    areas: outlines(shown.filter(isArea)),
    markers: markers(shown),
    handles: dots(handles),
  }
})
</script>

<template>
  <g v-if="drawer">
    <template v-if="drawer.outline.length > 0">
      <path v-if="drawer.isFilled" class="wash" :d="pathOf(drawer.outline, true)" />
      <path class="line" :d="pathOf(drawer.outline)" />
      <path class="dot" :d="dots(drawer.outline)" />
    </template>
  </g>
  <g v-else>
    <path class="halo" :d="outlines(hovered)" />
    <path class="halo wide" :d="markers(hovered) + selection.markers" />
    <path class="wash" :d="selection.areas" />
    <path class="halo" :d="selection.lines" />
    <path class="line" :d="selection.lines" />
    <path class="dot handle" :d="selection.handles" />
    <path class="dot handle hollow" :d="selection.handles" />
    <path v-if="selector.box" class="wash box" :d="pathOf(selector.box, true)" />
  </g>
</template>

<style scoped>
path {
  fill: none;
  stroke: var(--shield);
  stroke-linecap: round;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}
.line {
  stroke-width: 2;
}
.halo {
  stroke-width: 11;
  stroke-opacity: 0.28;
}
.wide {
  stroke-width: 36;
}
.wash {
  fill: var(--shield);
  fill-opacity: 0.12;
  stroke-width: 0;
}
.box {
  stroke-width: 1;
  stroke-dasharray: 4 4;
}
.dot {
  stroke-width: 8;
}
.handle {
  stroke-width: 10;
  stroke-linecap: square;
}
.hollow {
  stroke: var(--panel);
  stroke-width: 6;
}
</style>
