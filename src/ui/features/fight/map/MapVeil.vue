<script setup lang="ts">
import { computed } from 'vue'
import { apart, hiddenAreas, type Area } from '@/core/map/areas'
import { bordersOf } from '@/core/map/clip'
import { pathOf, veilOf } from '@/core/map/drawing'
import type { BattleMap } from '@/core/map/map'

/** Dims what the players do not see. It goes in a `MapView`'s overlay. */
const props = defineProps<{ map: BattleMap; revealed: Area[] }>()

const veil = computed(() => veilOf(hiddenAreas(props.map, props.revealed)))
const border = computed(() =>
  bordersOf(apart(props.revealed))
    .map((it) => pathOf(it, true))
    .join(''),
)
</script>

<template>
  <path class="veil" :d="veil" />
  <path class="border" :d="border" />
</template>

<style scoped>
.veil {
  fill: light-dark(#2a3440, #566274);
  fill-opacity: 0.36;
}
.border {
  fill: none;
  stroke: var(--accent);
  stroke-width: 1.25;
  stroke-dasharray: 2 4;
  vector-effect: non-scaling-stroke;
}
</style>
