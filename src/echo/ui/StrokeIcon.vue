<script setup lang="ts">
import { ICON_GRID, ICON_STROKE } from '@/echo/print/icons'

defineProps<{ path: string }>()
</script>

<template>
  <svg :viewBox="`0 0 ${ICON_GRID} ${ICON_GRID}`" :stroke-width="ICON_STROKE" aria-hidden="true">
    <path :d="path" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 1em;
  height: 1em;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
