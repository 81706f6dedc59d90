<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { findFighter } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import { drawingOf } from '@/core/map/drawing'
import type { Geometry } from '@/core/map/geometry'
import { featuresOf } from '@/core/map/map'
import type { MapRules } from '@/core/map/map-rules'
import type { Point } from '@/core/map/plane'
import type { Mark, Preview } from '@/core/map/preview'
import { say, t } from '@/ui/kit/i18n'
import MapView from '@/ui/kit/map/MapView.vue'
import { useFight } from '@/ui/features/fight/context'
import { usePicture } from '@/ui/features/map/use-picture'
import DoorButton from './DoorButton.vue'
import FightToken from './FightToken.vue'
import { useFigureTools } from './figure-tools'
import MapReadout from './MapReadout.vue'
import MapToolbar from './MapToolbar.vue'
import MapVeil from './MapVeil.vue'
import type { MapPlay, MapTool } from './play'
import ShareButtons from './ShareButtons.vue'
import { useSharing } from './sharing'
import { useTokens, type Token } from './tokens'
import { usePointing } from './use-pointing'
import { echoIntent } from '@/ui/features/fight/echo'

/** The open fight's map with its figures. */
const props = defineProps<{ geometry: Geometry; rules: MapRules; play?: MapPlay }>()

const { fight } = useFight()
const view = useTemplateRef('view')
const pieces = useTemplateRef('pieces')
const map = computed(() => props.geometry.map)
const name = computed(() => map.value.name || t('map.unnamed'))
const drawing = computed(() => drawingOf(map.value, props.rules.coverMark))
const doors = computed(() => featuresOf(map.value, 'door'))
const picture = usePicture(() => map.value)
const tokens = useTokens((fighter) => props.play?.conditionsOf(fighter) ?? [])
const tools = useFigureTools(
  () => props.geometry,
  props.rules,
  () => props.play,
)
const pointing = usePointing()
const sharing = useSharing(() => map.value, props.rules, take)
/** A fight under way opens on its figures. */
const opening = props.play ? tokens.value.map(({ look }) => look.place) : []

const pickedId = ref<string | null>(null)
const pointedId = ref<string | null>(null)
/** Whoever is aboard a vehicle is shown by its token. */
function tokenOf(id?: string | null): Token | undefined {
  const shownId = findFighter(fight.value, id)?.seat?.vehicleId ?? id
  return tokens.value.find((it) => it.id === shownId)
}
const actor = computed(() => tokenOf(props.play ? props.play.actorId : pickedId.value))
const target = computed(() => tokenOf(props.play?.targetId))

const preview = computed((): Preview => {
  const { play } = props
  const pointed = tokenOf(pointedId.value)
  const tool = pointing.tool.value ?? play?.aiming
  const point = (!pointing.tool.value && pointed?.look.place) || (tool && pointing.point.value)
  if (tool && point) return tool.preview(point)
  if (pointed) return play?.pointAt(pointed.id) ?? { notes: [{ text: pointed.spoken }], marks: [] }
  const { notes = [], ...resting } = (!pointing.tool.value &&
    ((!tool && echoIntent.value?.preview) || play?.resting)) || { marks: [] }
  const hint = tool?.hint ?? msg(tokens.value.length > 0 ? 'map.hint' : 'map.hint.deploy')
  return { ...resting, notes: notes.length > 0 ? notes : [{ text: hint, tone: 'muted' }] }
})
const marks = computed((): Mark[] => {
  const blast = fight.value.map?.blast
  const crater =
    blast && ({ kind: 'arc', at: blast, radius: blast.radius, tone: 'bad', dashed: true } as const)
  return [...(crater ? [crater] : []), ...(props.play?.lasting ?? []), ...preview.value.marks]
})

const tokenAt = ({ target: element }: Event): Token | undefined =>
  tokenOf(element instanceof Element ? element.closest<HTMLElement>('[data-figure]')?.dataset.figure : null)

/** The keyboard goes to the map, and comes back once the tool has been used. */
async function take(tool: MapTool, from?: Point): Promise<void> {
  // A menu gives the focus back to its button as it closes.
  await nextTick()
  const opener = document.activeElement
  pointing.start(tool, () => opener instanceof HTMLElement && opener.focus({ preventScroll: true }))
  view.value?.aimFrom(from ?? { x: map.value.width / 2, y: map.value.height / 2 })
}

const pickGround = (point: Point): unknown => pointing.pick(point) || props.play?.aiming?.pick(point)

function dragCorner(event: PointerEvent): void {
  const onward = view.value && pointing.tool.value?.from?.(view.value.pointAt(event))
  if (onward) pointing.dragFrom(event, onward)
}

function onPress(event: PointerEvent): void {
  dragCorner(event)
  const token = tokenAt(event)
  if (!token || pointing.tool.value) return
  const isNose = event.target instanceof Element && event.target.matches('.nose')
  pointing.dragFrom(event, isNose ? tools.aim(token.id) : tools.carry(token.id, event.altKey))
}

function onClick(event: MouseEvent): void {
  const token = tokenAt(event)
  if (!token || pointing.pick(event.detail > 0 && view.value ? view.value.pointAt(event) : token.look.place))
    return
  pickedId.value = token.id
  props.play?.select(token.id)
}

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return
  const stops = [...(pieces.value?.querySelectorAll<HTMLElement>('[data-stop]') ?? [])]
  const onward = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key]
  const token = tokenAt(event)
  const key = event.key.toLowerCase()
  if (onward) stops.at((stops.indexOf(event.target as HTMLElement) + onward) % stops.length)?.focus()
  else if (token && key === 'm') void take(tools.carry(token.id, event.shiftKey), token.look.place)
  else if (token && key === 'r') tools.turn(token.id, event.shiftKey ? -1 : 1)
  else return
  event.preventDefault()
}

function onFocus(event: FocusEvent): void {
  const token = tokenAt(event)
  if (!token || !(event.target instanceof Element && event.target.matches(':focus-visible'))) return
  pointedId.value = token.id
  view.value?.show(token.look.place)
}

function partOf(token: Token): 'actor' | 'target' | undefined {
  const { chosen } = props.play ?? {}
  if (token === actor.value || chosen?.actor.includes(token.id)) return 'actor'
  return token === target.value || chosen?.target.includes(token.id) ? 'target' : undefined
}
</script>

<template>
  <section class="map-table" :aria-label="t('map.title')">
    <MapToolbar
      :name="name"
      :tools="tools"
      :selected="actor"
      :more="sharing.actions"
      @take="take"
      @drag="pointing.dragFrom"
    >
      <ShareButtons :sharing="sharing" />
    </MapToolbar>
    <MapView
      ref="view"
      class="view"
      :class="{ aiming: pointing.tool.value ?? play?.aiming }"
      v-bind="{ drawing, name, picture, marks, opening }"
      :unit="rules.unit"
      :step="map.grid.size / 2"
      :draws="pointing.tool.value?.from !== undefined"
      @point="pointing.point.value = $event"
      @pick="pickGround"
      @release="pointing.release"
      @press="(_, event) => dragCorner(event)"
    >
      <template #overlay>
        <MapVeil v-if="fight.map?.shared" :map="map" :revealed="fight.map.revealed" />
      </template>
      <div
        ref="pieces"
        role="group"
        :aria-label="t('map.figures')"
        @pointerdown="onPress"
        @click="onClick"
        @keydown="onKey"
        @pointerover="pointedId = tokenAt($event)?.id ?? null"
        @pointerleave="pointedId = null"
        @focusin="onFocus"
        @focusout="pointedId = null"
      >
        <FightToken
          v-for="token in tokens"
          :key="token.id"
          :token="token"
          :part="partOf(token)"
          :is-stop="token === (actor ?? tokens[0])"
          :badge="preview.badges?.[token.id] && say(preview.badges[token.id]?.text ?? '')"
          :tone="preview.badges?.[token.id]?.tone"
        />
        <DoorButton v-for="door in doors" :key="door.id" :door="door" @toggle="tools.swing" />
      </div>
    </MapView>
    <MapReadout :notes="preview.notes" />
  </section>
</template>

<style scoped>
.map-table {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  height: var(--map-height, calc(100vh - 215px));
  min-height: 340px;
  border: 1px solid var(--line);
  background: var(--panel);
}
.aiming,
.aiming :deep(.grip) {
  cursor: crosshair;
}
</style>
