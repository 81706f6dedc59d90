<script setup lang="ts">
import { Maximize, Minus, Plus } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef } from 'vue'
import { roundLength, type Drawing } from '@/core/map/drawing'
import { INKS } from '@/core/map/inks'
import type { MapRules } from '@/core/map/map-rules'
import { keptWithin, tidy, toTenth, type Point } from '@/core/map/plane'
import type { Mark } from '@/core/map/preview'
import IconButton from '@/ui/kit/IconButton.vue'
import { t } from '@/ui/kit/i18n'
import MapMarks from './MapMarks.vue'
import MapShapes from './MapShapes.vue'
import { pinnedAt } from './placing'
import { useViewport } from './use-viewport'

/**
 * A map to pan, zoom and point at. The keyboard has a cursor, which points and picks as the mouse does. The default
 * slot takes elements of class `on-map`, and `overlay` takes SVG in the map's unit.
 */
const props = defineProps<{
  drawing: Drawing
  name: string
  unit: MapRules['unit']
  /** How far an arrow key moves the cursor. */
  step: number
  /** Its address. */
  picture?: string
  marks?: readonly Mark[]
  /** What to have in view at first, if not the whole map. */
  opening?: readonly Point[]
  /** The main button drags for the caller, who gets `press`, and the other two pan. */
  draws?: boolean
}>()
const emit = defineEmits<{
  /** Null once nothing points. */
  point: [point: Point | null]
  pick: [point: Point, event: MouseEvent | KeyboardEvent]
  press: [point: Point, event: PointerEvent]
  release: [point: Point, event: PointerEvent]
}>()

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}
const ZOOM_STEP = 1.5
const LONG_STRIDE = 5
const SCALE_BAR_PIXELS = 90

const root = useTemplateRef('root')
const surface = useTemplateRef('surface')
const { transform, pointAt, zoomBy, fit, show } = useViewport(
  root,
  () => props.drawing,
  (event) => {
    const button = event instanceof MouseEvent ? event.button : 0
    return event.target === surface.value && (button === 1 || button === (props.draws ? 2 : 0))
  },
  props.opening,
)
const cursor = shallowRef<Point | null>(null)

const scaleBar = computed(() => roundLength(SCALE_BAR_PIXELS / transform.value.k))

function moveCursor(point: Point): void {
  cursor.value = tidy(keptWithin(point, props.drawing))
  show(cursor.value)
  emit('point', cursor.value)
}

function onSurfaceKey(event: KeyboardEvent): void {
  const { width, height } = props.drawing
  const { x, y } = cursor.value ?? { x: width / 2, y: height / 2 }
  const arrow = ARROWS[event.key]
  const stride = props.step * (event.shiftKey ? LONG_STRIDE : 1)
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return
  if (arrow) moveCursor({ x: x + arrow.x * stride, y: y + arrow.y * stride })
  else if (event.key !== 'Enter' && event.key !== ' ') return
  else if (!cursor.value) moveCursor({ x, y })
  else if (!event.repeat) emit('pick', cursor.value, event)
  event.preventDefault()
}

function onZoomKey({ key, ctrlKey, metaKey }: KeyboardEvent): void {
  if (ctrlKey || metaKey) return
  if (key === '+' || key === '=') zoomBy(ZOOM_STEP)
  else if (key === '-') zoomBy(1 / ZOOM_STEP)
  else if (key === '0') fit()
}

function onBlur(): void {
  if (cursor.value) emit('point', null)
}

function onPointerMove(event: PointerEvent): void {
  cursor.value = null
  emit('point', pointAt(event))
}

defineExpose({
  pointAt,
  show,
  /** The pixels in the map's unit. */
  scale: computed(() => transform.value.k),
  /** Gives the map the keyboard, with the cursor at a point. */
  aimFrom(point: Point): void {
    surface.value?.focus({ preventScroll: true })
    moveCursor(point)
  },
})
</script>

<template>
  <div
    ref="root"
    class="map-view"
    :style="{ '--scale': `${transform.k}px`, '--left': `${transform.x}px`, '--top': `${transform.y}px` }"
    @pointermove="onPointerMove"
    @pointerleave="cursor || emit('point', null)"
    @pointerup="$event.button === 0 && emit('release', pointAt($event), $event)"
    @keydown="onZoomKey"
  >
    <div class="terrain" aria-hidden="true">
      <div
        class="sheet"
        :style="{
          '--x': drawing.width,
          '--y': drawing.height,
          background: `light-dark(${INKS.ground.join()})`,
        }"
      >
        <img v-if="picture" :src="picture" alt="" decoding="async" />
        <svg :viewBox="`0 0 ${drawing.width} ${drawing.height}`">
          <MapShapes :drawing="drawing" :scale="transform.k" />
        </svg>
      </div>
    </div>
    <svg class="overlay" aria-hidden="true">
      <g :transform="transform.toString()">
        <MapMarks :marks="marks ?? []" />
        <slot name="overlay" />
      </g>
    </svg>
    <div
      ref="surface"
      class="ground"
      role="application"
      tabindex="0"
      :aria-label="t('map.surface', { name })"
      @keydown="onSurfaceKey"
      @blur="onBlur"
      @contextmenu="draws && $event.preventDefault()"
      @pointerdown="draws && $event.button === 0 && emit('press', pointAt($event), $event)"
      @click="$event.detail === 1 && emit('pick', pointAt($event), $event)"
    />
    <slot />
    <span v-if="cursor" class="cursor on-map" :style="pinnedAt(cursor)" />
    <span class="visually-hidden" aria-live="polite">
      {{ cursor && t('map.cursor', { x: toTenth(cursor.x), y: toTenth(cursor.y) }) }}
    </span>
    <span class="scale-bar small" :style="{ '--x': scaleBar }">
      {{ t(`map.length.${unit}`, { length: scaleBar }) }}
    </span>
    <!-- The keyboard has + − 0 for these. -->
    <div class="zoom" data-repeats>
      <IconButton :icon="Plus" :label="t('map.zoomIn')" tabindex="-1" @click="zoomBy(ZOOM_STEP)" />
      <IconButton :icon="Minus" :label="t('map.zoomOut')" tabindex="-1" @click="zoomBy(1 / ZOOM_STEP)" />
      <IconButton :icon="Maximize" :label="t('map.fit')" tabindex="-1" @click="fit" />
    </div>
  </div>
</template>

<style scoped>
.map-view {
  position: relative;
  contain: strict;
  overflow: clip;
  background: var(--rail);
  user-select: none;
  touch-action: none;
}
.terrain,
.overlay,
.ground,
.sheet > * {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
/* Each in a layer of its own, so that a drag never paints the terrain again. */
.terrain,
.overlay {
  will-change: transform;
  overflow: clip;
}
.sheet {
  position: absolute;
  left: var(--left);
  top: var(--top);
  width: calc(var(--x) * var(--scale));
  height: calc(var(--y) * var(--scale));
  outline: 1px solid var(--line-strong);
}
.ground {
  outline-offset: -2px;
}
.map-view :deep(.on-map) {
  position: absolute;
  top: calc(var(--top) + var(--y) * var(--scale));
  left: calc(var(--left) + var(--x) * var(--scale));
  translate: var(--centring, -50% -50%);
}
.cursor {
  display: none;
  z-index: 5;
  width: 21px;
  height: 21px;
  background:
    linear-gradient(var(--accent) 0 0) center / 100% 2px no-repeat,
    linear-gradient(var(--accent) 0 0) center / 2px 100% no-repeat;
  pointer-events: none;
}
.ground:focus ~ .cursor {
  display: block;
}
.scale-bar {
  position: absolute;
  bottom: 14px;
  left: 16px;
  width: calc(var(--x) * var(--scale));
  background: linear-gradient(var(--text) 0 0) bottom / 100% 2px no-repeat;
  color: var(--text);
  text-shadow: 0 0 3px var(--ground);
  white-space: nowrap;
  pointer-events: none;
}
.zoom {
  position: absolute;
  right: 4px;
  bottom: 4px;
  z-index: 6;
  display: flex;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--panel);
}
</style>
