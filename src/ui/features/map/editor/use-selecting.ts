import { computed, proxyRefs, shallowRef, watch } from 'vue'
import { sameData } from '@/core/data/hash'
import { msg, type Label } from '@/core/i18n/message'
import { areaBetween, cornersOf, isWithin } from '@/core/map/areas'
import { replaced, shifted, withoutPoint, withPoint, withPointMoved } from '@/core/map/edit'
import type { Feature } from '@/core/map/map'
import { featureAt, pointNear, strokeAt } from '@/core/map/nearest'
import type { Point } from '@/core/map/plane'
import type { Editor, Gestures } from './editor'

/** `anchor` is the point of the selection that snaps. */
type Held =
  | { kind: 'box'; from: Point; adds: boolean }
  | { kind: 'corner'; feature: Feature; from: Point }
  | { kind: 'selection'; from: Point; anchor: Point }

export interface Selector extends Gestures {
  /** The selection, where it would be if it were put down here. */
  readonly shown: Feature[]
  readonly box: Point[] | null
  readonly hovered: Feature | undefined
  readonly holding: Held['kind'] | undefined
  /** Picks up the selection until the next pick. Unless it is the `whole`, a corner at that point goes alone. */
  lift(at: Point, whole: boolean): void
  startBox(from: Point): void
}

export function useSelecting(editor: Editor, onNaming: () => void): Selector {
  const held = shallowRef<Held | null>(null)
  const sole = computed(() => (editor.selected.length === 1 ? editor.selected[0] : undefined))
  const others = computed(() => {
    const selected = new Set(editor.selected)
    return editor.map.features.filter((it) => !selected.has(it))
  })
  const under = (at: Point): Feature | undefined => featureAt(editor.map.features, at, editor.reach)
  const cornerAt = (at: Point): Point | undefined =>
    sole.value && sole.value.points.length > 1 ? pointNear(sole.value.points, at, editor.reach) : undefined

  function lift(from: Point, whole = false): void {
    const corner = !whole && cornerAt(from)
    const anchor = pointNear(
      editor.selected.flatMap(({ points }) => points),
      from,
      Infinity,
    )
    if (corner && sole.value) held.value = { kind: 'corner', feature: sole.value, from: corner }
    else if (anchor) held.value = { kind: 'selection', from, anchor }
  }

  function carriedTo(to: Point): Feature[] {
    const it = held.value
    if (!it || it.kind === 'box') return editor.selected
    if (it.kind === 'corner')
      return [withPointMoved(it.feature, it.from, editor.snap(to, others.value, it.feature.points))]
    const { anchor, from } = it
    const { x, y } = editor.snap({ x: anchor.x + to.x - from.x, y: anchor.y + to.y - from.y }, others.value, [
      anchor,
    ])
    return shifted(editor.selected, { x: x - anchor.x, y: y - anchor.y }, editor.map)
  }

  function keep(what: Label, changed: Feature[]): void {
    if (!sameData(changed, editor.selected))
      editor.change(what, { features: replaced(editor.map.features, changed) })
  }

  function putDown(to: Point): void {
    const [it, carried] = [held.value, carriedTo(to)]
    held.value = null
    if (it?.kind !== 'box') return keep(msg('making.moved'), carried)
    const box = [areaBetween(it.from, to)]
    const caught = editor.map.features.filter(({ points }) => points.every((point) => isWithin(point, box)))
    editor.select([...(it.adds ? editor.selected : []), ...caught])
  }

  function pick(at: Point, event: MouseEvent | KeyboardEvent): void {
    if (held.value) return putDown(at)
    // A corner that two features share stays with the one that is selected.
    const feature = (cornerAt(at) && sole.value) ?? under(at)
    const { selected } = editor
    if (feature && event.shiftKey)
      editor.select(
        selected.includes(feature) ? selected.filter((it) => it !== feature) : [...selected, feature],
      )
    else if (!event.shiftKey) editor.select(feature ? [feature] : [])
  }

  function startBox(from: Point, adds = false): void {
    held.value = { kind: 'box', from, adds }
  }

  function startDrag(from: Point, { shiftKey }: PointerEvent): void {
    const stroke = strokeAt(editor.map.features, from, editor.reach)
    const isSelected = stroke
      ? editor.selected.includes(stroke)
      : featureAt(editor.selected, from, 0) !== undefined
    // The inside of an area is also where a box starts, so an area is dragged by its edge until it is selected.
    if (shiftKey || !(stroke || isSelected || cornerAt(from))) return startBox(from, shiftKey)
    if (isSelected || cornerAt(from)) return lift(from)
    editor.select(stroke ? [stroke] : [])
    lift(from, true)
  }

  function doubleClick(at: Point): void {
    const [feature, corner] = [sole.value, cornerAt(at)]
    if (!feature) return
    if (feature.points.length === 1) onNaming()
    else if (corner) keep(msg('making.reshaped'), [withoutPoint(feature, corner)])
    else if (strokeAt([feature], at, editor.reach))
      keep(msg('making.reshaped'), [withPoint(feature, editor.snap(at))])
  }

  // An undo may have taken away what is held.
  watch([() => editor.tool, () => editor.map], () => (held.value = null), { flush: 'sync' })

  return proxyRefs({
    ...{ pick, startDrag, doubleClick, lift, startBox },
    endDrag: putDown,
    holding: computed(() => held.value?.kind),
    shown: computed(() => (held.value && editor.pointer ? carriedTo(editor.pointer) : editor.selected)),
    box: computed(() =>
      held.value?.kind === 'box' && editor.pointer
        ? cornersOf(areaBetween(held.value.from, editor.pointer))
        : null,
    ),
    hovered: computed(() =>
      editor.tool === 'select' && editor.pointer && !held.value ? under(editor.pointer) : undefined,
    ),
    escape(): boolean {
      const [wasHeld, hadSelection] = [held.value !== null, editor.selected.length > 0]
      if (wasHeld) held.value = null
      else editor.select([])
      return wasHeld || hadSelection
    },
  })
}
