<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { drawingOf } from '@/core/map/drawing'
import type { MapRules } from '@/core/map/map-rules'
import { distance, type Point } from '@/core/map/plane'
import { mapName } from '@/ui/features/map/maps'
import { usePicture } from '@/ui/features/map/use-picture'
import MapView from '@/ui/kit/map/MapView.vue'
import type { Editor, Gestures } from './editor'
import EditorOverlay from './EditorOverlay.vue'
import type { Drawer } from './use-drawing'
import type { Selector } from './use-selecting'

/** The map under the tool in hand. It tells a drag from a click. */
const props = defineProps<{ editor: Editor; drawer: Drawer; selector: Selector; rules: MapRules }>()
const emit = defineEmits<{ point: [point: Point | null]; alt: [isHeld: boolean] }>()

const view = useTemplateRef('view')
const picture = usePicture(() => props.editor.map)
const drawing = computed(() => drawingOf(props.editor.map, props.rules.coverMark))
const selects = computed(() => props.editor.tool === 'select')
const gestures = computed((): Gestures => (selects.value ? props.selector : props.drawer))

let pressed: { at: Point; event: PointerEvent } | null = null
/** It lasts until the next press, since the browser ends a drag with a click. */
let isDrag = false

function onPress(at: Point, event: PointerEvent): void {
  pressed = { at, event }
  isDrag = false
  if (event.target instanceof Element) event.target.setPointerCapture(event.pointerId)
}

function onPoint(point: Point | null): void {
  emit('point', point)
  if (!pressed || !point || isDrag || distance(point, pressed.at) < props.editor.reach * 0.6) return
  isDrag = true
  gestures.value.startDrag(pressed.at, pressed.event)
}

function onRelease(at: Point): void {
  if (pressed && isDrag) gestures.value.endDrag(at)
  pressed = null
}

function onPick(at: Point, event: MouseEvent | KeyboardEvent): void {
  emit('alt', event.altKey)
  if (!isDrag || event instanceof KeyboardEvent) gestures.value.pick(at, event)
}

function onDoubleClick(event: MouseEvent): void {
  const isOnMap = event.target instanceof Element && !event.target.closest('button')
  if (view.value && isOnMap && !isDrag) gestures.value.doubleClick(view.value.pointAt(event))
}

defineExpose({
  scale: computed(() => view.value?.scale ?? 1),
  aimFrom: (point: Point): void => view.value?.aimFrom(point),
})
</script>

<template>
  <MapView
    ref="view"
    draws
    :class="{ drawing: !selects, grabbing: selects && selector.hovered }"
    :drawing="drawing"
    :picture="picture"
    :name="mapName(editor.map)"
    :unit="rules.unit"
    :step="editor.map.grid.size / 2"
    @pointermove.capture="emit('alt', $event.altKey)"
    @point="onPoint"
    @press="onPress"
    @release="onRelease"
    @pick="onPick"
    @dblclick="onDoubleClick"
  >
    <template #overlay><EditorOverlay :drawer="selects ? null : drawer" :selector="selector" /></template>
  </MapView>
</template>

<style scoped>
.drawing {
  cursor: crosshair;
}
.grabbing {
  cursor: pointer;
}
</style>
