import { computed, proxyRefs, ref, shallowRef, watch } from 'vue'
import { msg } from '@/core/i18n/message'
import { areaBetween, cornersOf, hasSurface } from '@/core/map/areas'
import { doorwayOn, isSamePoint, reshaped, withFeature } from '@/core/map/edit'
import { featuresOf, isArea } from '@/core/map/map'
import { wallNear } from '@/core/map/nearest'
import { distance, type Point } from '@/core/map/plane'
import { t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import type { Editor, Gestures } from './editor'
import { kindDrawnBy } from './tools'

export interface Drawer extends Gestures {
  /** What the tool in hand draws, if it draws. */
  style: Editor['styles'][keyof Editor['styles']] | null
  /** What would be drawn if the user went on here. */
  readonly outline: Point[]
  readonly isFilled: boolean
  /** The sides of that rectangle, or the length of its last stretch. */
  readonly lengths: number[]
  readonly hasBegun: boolean
  takeBack(): void
}

interface Listeners {
  /** An objective or a label is down, and wants its name. */
  placed(): void
  measured(length: number): void
}

/** The gestures of every tool but the selection. */
export function useDrawing(editor: Editor, on: Listeners): Drawer {
  const draft = shallowRef<Point[]>([])
  /** The draft's only point is where a drag began. */
  const isDragged = ref(false)
  const style = computed(() => {
    const kind = kindDrawnBy(editor.tool)
    return kind && editor.styles[kind]
  })
  const isFilled = computed(() => style.value !== null && isArea(style.value))
  const isMarker = computed(() => editor.tool === 'objective' || editor.tool === 'label')
  const isBox = computed(() => editor.tool === 'room' || (isDragged.value && isFilled.value))
  const takesTwo = computed(() => isDragged.value || ['room', 'door', 'scale'].includes(editor.tool))

  // A picture's scale is read off the picture, whatever the grid says.
  const snap = (point: Point): Point =>
    editor.tool === 'scale' ? point : editor.snap(point, undefined, draft.value)

  function doorwayAt(point: Point): Point[] | undefined {
    const { features, grid } = editor.map
    const wall = editor.tool === 'door' && draft.value.length === 0 && wallNear(features, point, editor.reach)
    const step = editor.snaps && !editor.freehand && grid.kind === 'square' ? grid.size / 2 : 0
    return wall ? doorwayOn(wall, point, grid.size, step) : undefined
  }

  function outlineTo(point: Point): Point[] {
    const [first] = draft.value
    if (!first || !isBox.value) return [...draft.value, point]
    const box = areaBetween(first, point)
    return hasSurface(box) ? [...cornersOf(box), ...cornersOf(box).slice(0, 1)] : [first, point]
  }

  function clear(): void {
    draft.value = []
    isDragged.value = false
  }

  function finish(points: readonly Point[]): void {
    clear()
    const [from, to] = points
    if (editor.tool === 'scale' && from && to && !isSamePoint(from, to))
      return on.measured(distance(from, to))
    if (!style.value) return
    const { kind } = style.value
    const number = featuresOf(editor.map, kind).length + 1
    const name =
      kind === 'objective' || kind === 'label' ? t(`making.numbered.${kind}`, { number }) : style.value.name
    const feature = reshaped({ ...style.value, id: newId(), name }, points)
    if (!feature) return
    editor.change(msg('history.added', { name: msg(`map.feature.${kind}`) }), {
      features: withFeature(editor.map.features, feature, newId),
    })
    if (!isMarker.value) return
    editor.tool = 'select'
    editor.select([feature])
    on.placed()
  }

  function pick(at: Point): void {
    const [point, doorway] = [snap(at), doorwayAt(at)]
    const [first, last] = [draft.value[0], draft.value.at(-1)]
    if (doorway) finish(doorway)
    else if (isMarker.value || (first && takesTwo.value)) finish(outlineTo(point))
    else if (isSamePoint(point, last)) finish(draft.value)
    else if (draft.value.length > 2 && isSamePoint(point, first)) finish(outlineTo(point))
    else draft.value = [...draft.value, point]
  }

  const outline = computed(() => {
    const { pointer } = editor
    return pointer ? (doorwayAt(pointer) ?? outlineTo(snap(pointer))) : draft.value
  })

  watch(() => editor.tool, clear, { flush: 'sync' })

  return proxyRefs({
    ...{ style, outline, isFilled, pick },
    hasBegun: computed(() => draft.value.length > 0),
    lengths: computed(() => {
      const [before, last, next] = outline.value.slice(isBox.value ? 0 : -2)
      return [before && last ? distance(before, last) : [], last && next ? distance(last, next) : []].flat()
    }),
    startDrag(from: Point): void {
      if (draft.value.length > 0 || isMarker.value) return
      draft.value = [snap(from)]
      isDragged.value = true
    },
    endDrag: pick,
    // Its first click has put the last point down.
    doubleClick: (): void => void (draft.value.length > 1 && finish(draft.value)),
    takeBack: (): void => void (draft.value = draft.value.slice(0, -1)),
    escape(): boolean {
      const hadBegun = draft.value.length > 0
      if (hadBegun) finish(draft.value)
      return hadBegun
    },
  })
}
