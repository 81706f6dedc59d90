import { computed, proxyRefs, ref, shallowRef } from 'vue'
import type { Label } from '@/core/i18n/message'
import type { BattleMap, Feature } from '@/core/map/map'
import { keptOnMap, snapped } from '@/core/map/nearest'
import type { Point } from '@/core/map/plane'
import type { RecordOf } from '@/core/records/records'
import { useMaps } from '@/ui/features/map/maps'
import { FIRST_STYLES, type Styles, type Tool } from './tools'

const REACH_PIXELS = 8

/** What the editor's tools share. Only the map is stored. */
export interface Editor {
  readonly map: BattleMap
  tool: Tool
  styles: Styles
  /** In the map's order. */
  readonly selected: Feature[]
  /** Where the mouse or the keyboard's cursor is. */
  pointer: Point | null
  snaps: boolean
  /** Alt is held. */
  freehand: boolean
  /** How far the pointer may miss by, in the map's unit. */
  readonly reach: number
  select(features: readonly Feature[]): void
  /** `among` are the features that attract it. */
  snap(point: Point, among?: Feature[], alsoTo?: readonly Point[]): Point
  /** One undo step. */
  change(what: Label, changes: Partial<BattleMap>): void
  rescale(factor: number): Promise<void>
}

/** What a tool does with the pointer. A click and Enter both pick. */
export interface Gestures {
  pick(point: Point, event: MouseEvent | KeyboardEvent): void
  startDrag(from: Point, event: PointerEvent): void
  endDrag(to: Point): void
  doubleClick(point: Point): void
  /** Tells whether there was anything to leave. */
  escape(): boolean
}

const firstTool = ({ features, pictureId }: BattleMap): Tool =>
  features.length > 0 ? 'select' : pictureId ? 'scale' : 'room'

export function useEditor(record: () => RecordOf<'map'>, scale: () => number): Editor {
  const maps = useMaps()
  const map = computed(() => record().data)
  const selectedIds = shallowRef(new Set<string>())
  const [snaps, freehand] = [ref(true), ref(false)]
  const reach = computed(() => REACH_PIXELS / scale())

  const editor = proxyRefs({
    ...{ map, snaps, freehand, reach },
    tool: ref(firstTool(map.value)),
    styles: shallowRef(FIRST_STYLES),
    pointer: shallowRef<Point | null>(null),
    selected: computed(() => map.value.features.filter(({ id }) => selectedIds.value.has(id))),
    select: (features: readonly Feature[]): void =>
      void (selectedIds.value = new Set(features.map(({ id }) => id))),
    snap: (point: Point, features = map.value.features, alsoTo: readonly Point[] = []): Point =>
      snaps.value && !freehand.value
        ? snapped(point, { ...map.value, features }, reach.value, alsoTo)
        : keptOnMap(point, map.value),
    change: (what: Label, changes: Partial<BattleMap>): void => maps.edit(record().id, what, changes),
    rescale: (factor: number): Promise<void> => maps.rescale(record().id, factor),
  })
  return editor
}
