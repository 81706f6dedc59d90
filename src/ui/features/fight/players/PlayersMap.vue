<script setup lang="ts">
import { useElementSize, useWindowSize } from '@vueuse/core'
import { sortBy } from 'es-toolkit/array'
import { computed, useTemplateRef } from 'vue'
import type { Drawing } from '@/core/map/drawing'
import { INKS } from '@/core/map/inks'
import type { PublicFigure } from '@/core/secrets/fight-projection'
import EmblemImage from '@/ui/kit/EmblemImage.vue'
import MapShapes from '@/ui/kit/map/MapShapes.vue'
import MapToken from '@/ui/kit/map/MapToken.vue'
import { pinnedAt } from '@/ui/kit/map/placing'
import type { ShownMap } from './channel'

/** On a screen of this size, the map's lines and words are as large as on the GM's. */
const PLAIN_SCREEN = { width: 1150, height: 650 }
/** In pixels. Tokens are as large as a grid this fine allows, within these. */
const TOKEN = { least: 20, most: 34, radii: 3.6 }

const props = defineProps<{
  map: ShownMap
  drawing: Drawing
  picture: string | null
  figures: PublicFigure<string>[]
  portraits: Record<string, string>
}>()

const screen = useWindowSize()
const room = useElementSize(useTemplateRef('root'))
const zoom = computed(() =>
  Math.min(screen.width.value / PLAIN_SCREEN.width, screen.height.value / PLAIN_SCREEN.height),
)
const scale = computed(() => {
  const { width, height } = props.map.view
  return Math.max(0.01, Math.min(room.width.value / width, room.height.value / height) / zoom.value)
})

const frame = computed(() => {
  const { view, figures } = props.map
  const smallest = Math.min(...figures.map(({ radius }) => radius)) * TOKEN.radii * scale.value
  return {
    ...{ zoom: zoom.value, width: `${view.width * scale.value}px`, height: `${view.height * scale.value}px` },
    ...{ '--scale': `${scale.value}px`, '--left': -view.x, '--top': -view.y },
    '--least-token': `${Math.min(TOKEN.most, Math.max(TOKEN.least, smallest))}px`,
  }
})

const tokens = computed(() =>
  props.map.figures.flatMap(({ id, name, hidden, aboard, ...look }) => {
    const figure = props.figures.find((it) => it.id === id)
    if (!figure) return []
    const [pool] = figure.pools
    const current = props.figures.some(
      (it) => it.current && (it.id === id || aboard.some((one) => one.id === it.id)),
    )
    return {
      figure,
      look: { ...look, current, aboard: aboard.length, health: pool && Math.max(0, pool.current / pool.max) },
    }
  }),
)

/** A tag is at the top left of its token, so tokens are stacked from there. */
const stacked = computed(() =>
  sortBy(tokens.value, [
    ({ look }) => !look.out,
    ({ look }) => look.current,
    ({ look }) => look.place.x + look.place.y,
  ]).map(({ figure }) => figure.id),
)
</script>

<template>
  <section ref="root" class="room" :aria-label="map.title">
    <div class="frame" :style="frame">
      <div
        class="sheet"
        aria-hidden="true"
        :style="{
          '--x': drawing.width,
          '--y': drawing.height,
          background: `light-dark(${INKS.ground.join()})`,
        }"
      >
        <img v-if="picture" :src="picture" alt="" />
        <svg :viewBox="`0 0 ${drawing.width} ${drawing.height}`">
          <MapShapes :drawing="{ ...drawing, captions: [] }" :scale="scale" />
          <pattern
            id="dark"
            width="9"
            height="9"
            patternUnits="userSpaceOnUse"
            :patternTransform="`scale(${1 / scale}) rotate(45)`"
          >
            <rect width="9" height="9" />
            <path d="M4 0V9" />
          </pattern>
          <path class="rim" :d="map.veil" />
          <path :d="map.veil" fill="url(#dark)" />
          <MapShapes :drawing="{ ...drawing, shapes: [] }" :scale="scale" />
          <circle v-if="map.blast" :cx="map.blast.x" :cy="map.blast.y" :r="map.blast.radius" />
        </svg>
      </div>
      <MapToken
        v-for="{ figure, look } in tokens"
        :key="figure.id"
        v-bind="look"
        :style="{ zIndex: stacked.indexOf(figure.id) + 1 }"
        role="img"
        :aria-label="figure.name"
        :data-accent="figure.accent"
      >
        <img
          v-if="portraits[figure.portraitId ?? '']"
          class="likeness"
          :src="portraits[figure.portraitId ?? '']"
          alt=""
        />
        <span v-else class="likeness"><EmblemImage :emblem="figure.emblem" /></span>
      </MapToken>
      <span class="scale-bar" :style="pinnedAt({ x: map.scaleBar.length, y: 0 })">{{
        map.scaleBar.words
      }}</span>
    </div>
  </section>
</template>

<style scoped>
.room {
  display: grid;
  place-content: center;
  contain: size;
}
.frame {
  position: relative;
  isolation: isolate;
  overflow: clip;
  outline: 1px solid var(--line-strong);
}
.sheet {
  position: absolute;
  left: calc(var(--left) * var(--scale));
  top: calc(var(--top) * var(--scale));
  width: calc(var(--x) * var(--scale));
  height: calc(var(--y) * var(--scale));
  will-change: transform;
}
.sheet > * {
  position: absolute;
  width: 100%;
  height: 100%;
}
pattern rect {
  fill: var(--rail);
}
pattern path {
  stroke: var(--line);
}
/* The veil covers its inner half, and its seams. */
.rim {
  fill: none;
  stroke: var(--line-strong);
  stroke-width: 3;
  vector-effect: non-scaling-stroke;
}
circle {
  fill: var(--bad);
  fill-opacity: 0.14;
  stroke: var(--bad);
  stroke-width: 1.5;
  vector-effect: non-scaling-stroke;
}
.on-map {
  position: absolute;
  /* A token centres itself. */
  translate: calc((var(--left) + var(--x)) * var(--scale)) calc((var(--top) + var(--y)) * var(--scale));
  transition: translate 0.5s ease-in-out;
}
.on-map.current {
  box-shadow: 0 0 14px 6px color-mix(in srgb, var(--accent) 60%, transparent);
}
.likeness {
  width: var(--size);
  height: calc(var(--size) * 1.2);
  object-fit: cover;
}
.scale-bar {
  position: absolute;
  bottom: 10px;
  left: 12px;
  width: calc(var(--x) * var(--scale));
  border-bottom: 2px solid;
  font: 600 var(--text-3) var(--display);
  text-shadow: 0 0 3px var(--ground);
}
</style>
