import type { Copy } from '@/core/catalogue/entry'
import { sameData } from './hash'
import { isFields, type Fields } from './objects'

/** Object keys and, inside a list of things that have ids, the id: unlike an index, it outlasts other edits. */
export type Path = readonly string[]

/** One place where two values differ. It can be applied with or without any other. */
export interface Difference {
  path: Path
  /** Undefined where there is nothing. */
  before: unknown
  after: unknown
  /** For an element of a list, or a list that was reordered: the ids in their new order. */
  order?: readonly string[]
  reordered?: true
}

export function isCopy(value: unknown): value is Copy & Fields {
  return isFields(value) && 'origin' in value && isFields(value.entry)
}

/** A bilingual text or a message. */
export function isWords(value: Fields): boolean {
  const keys = Object.keys(value).sort().join()
  return ['en,fr', 'key', 'key,params'].includes(keys) && typeof (value.key ?? value.fr) === 'string'
}

function idOf(element: unknown): string | undefined {
  const id = isFields(element) ? (element.uid ?? element.id) : undefined
  return typeof id === 'string' ? id : undefined
}

/** Null unless it is a list whose elements each have an id of their own. */
export function byId(list: unknown): Map<string, unknown> | null {
  if (!Array.isArray(list)) return null
  const elements = new Map<string, unknown>()
  for (const element of list) {
    const id = idOf(element)
    if (id === undefined || elements.has(id)) return null
    elements.set(id, element)
  }
  return elements
}

export function childAt(value: unknown, key: string): unknown {
  if (Array.isArray(value)) return value.find((element) => idOf(element) === key)
  return isFields(value) && Object.hasOwn(value, key) ? value[key] : undefined
}

/** Two states of one thing, whose fields can be mixed. Half a weapon and half an armour would be neither. */
function isSameThing(a: Fields, b: Fields): boolean {
  if (isWords(a) || isWords(b) || a.kind !== b.kind || a.id !== b.id) return false
  return !isCopy(a) || !isCopy(b) || (a.entry.id === b.entry.id && a.entry.kind === b.entry.kind)
}

function listDifferences(from: Map<string, unknown>, to: Map<string, unknown>, path: Path): Difference[] {
  const order = [...to.keys()]
  const found = [...new Set([...from.keys(), ...order])].flatMap((id) =>
    differences(from.get(id), to.get(id), [...path, id]).map((it) =>
      it.path.length === path.length + 1 ? { ...it, order } : it,
    ),
  )
  const before = [...from.keys()].filter((id) => to.has(id))
  const after = order.filter((id) => from.has(id))
  return sameData(before, after) ? found : [...found, { path, before, after, order, reordered: true }]
}

export function differences(before: unknown, after: unknown, path: Path = []): Difference[] {
  if (sameData(before, after)) return []
  // A field of a catalogue entry is edited whole, so it is compared whole.
  if (path.at(-2) === 'entry') return [{ path, before, after }]
  const [from, to] = [byId(before), byId(after)]
  if (from && to) return listDifferences(from, to, path)
  if (!isFields(before) || !isFields(after) || !isSameThing(before, after)) return [{ path, before, after }]
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    differences(childAt(before, key), childAt(after, key), [...path, key]),
  )
}

/** Elements that `order` does not know stay where they are. */
function reordered(list: unknown[], order: readonly string[]): unknown[] {
  const sorted = order.flatMap((id) => childAt(list, id) ?? [])
  const known = new Set(sorted)
  return list.map((element) => (known.has(element as object) ? sorted.shift() : element))
}

function withElement(
  list: unknown[],
  id: string,
  element: unknown,
  order: readonly string[] = [],
): unknown[] {
  const place = list.findIndex((other) => idOf(other) === id)
  if (place >= 0) return element === undefined ? list.toSpliced(place, 1) : list.with(place, element)
  if (element === undefined) return list
  const earlier = new Set<string | undefined>(order.slice(0, order.indexOf(id)))
  return list.toSpliced(list.findLastIndex((other) => earlier.has(idOf(other))) + 1, 0, element)
}

/** Leaves `value` as it is. A difference inside something that is no longer there does nothing. */
export function applyDifference(value: unknown, difference: Difference, depth = 0): unknown {
  const { path, after, order } = difference
  const key = path[depth]
  if (key === undefined) {
    if (!difference.reordered) return after
    return Array.isArray(value) && order ? reordered(value, order) : value
  }
  const child = applyDifference(childAt(value, key), difference, depth + 1)
  if (Array.isArray(value)) return withElement(value, key, child, order)
  if (!isFields(value)) return value
  // Copied, never assigned to, so that a key such as __proto__ is only a key.
  if (child !== undefined) return { ...value, [key]: child }
  return Object.fromEntries(Object.entries(value).filter(([name]) => name !== key))
}
