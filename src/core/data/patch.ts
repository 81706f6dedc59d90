import * as z from 'zod'
import { byId } from './differences'
import { sameData } from './hash'
import { isFields } from './objects'

/** Bounded, or each step of a patch could nest a value further, without end. */
const path = z.array(z.union([z.string(), z.int().min(0)])).max(64)

/** Sets a value, deletes a key, or splices a list. */
export const patchSchema = z.array(
  z.union([
    z.strictObject({ path, set: z.json() }),
    z.strictObject({ path, at: z.int().min(0), remove: z.int().min(0), insert: z.array(z.json()) }),
    z.strictObject({ path }),
  ]),
)
export type Patch = z.infer<typeof patchSchema>
export type Json = z.infer<ReturnType<typeof z.json>>

type Path = Patch[number]['path']

/** Follows elements by their ids, so that one item sold and another found do not rewrite all those between. */
function keyedPatch(from: Json[], to: Json[], at: Path): Patch | null {
  const [before, after] = [byId(from), byId(to)]
  if (!before || !after) return null
  const [oldIds, newIds] = [[...before.keys()], [...after.keys()]]
  const kept = oldIds.filter((id) => after.has(id))
  const keptInNewOrder = newIds.filter((id) => before.has(id))
  if (!sameData(kept, keptInNewOrder)) return null
  const removals = oldIds.flatMap((id, index) =>
    after.has(id) ? [] : { path: at, at: index, remove: 1, insert: [] },
  )
  const others = newIds.flatMap((id, index): Patch => {
    const element = after.get(id) as Json
    return before.has(id)
      ? diff(before.get(id) as Json, element, [...at, index])
      : [{ path: at, at: index, remove: 0, insert: [element] }]
  })
  return [...removals.reverse(), ...others]
}

/** One splice between the common ends: linear, where a shortest edit script is too slow for each keystroke. */
function listPatch(from: Json[], to: Json[], at: Path): Patch {
  if (from.length === to.length)
    return from.flatMap((element, index) => diff(element, to[index] as Json, [...at, index]))
  const shorter = Math.min(from.length, to.length)
  let start = 0
  let end = 0
  while (start < shorter && sameData(from[start], to[start])) start++
  while (end < shorter - start && sameData(from.at(-1 - end), to.at(-1 - end))) end++
  return [
    { path: at, at: start, remove: from.length - start - end, insert: to.slice(start, to.length - end) },
  ]
}

/** What turns one JSON value into another. */
export function diff(from: Json, to: Json, at: Path = []): Patch {
  if (from === to) return []
  if (Array.isArray(from) && Array.isArray(to)) return keyedPatch(from, to, at) ?? listPatch(from, to, at)
  if (!isFields(from) || !isFields(to)) return [{ path: at, set: to }]
  const removed = Object.keys(from).filter((key) => !Object.hasOwn(to, key))
  return [
    ...removed.map((key) => ({ path: [...at, key] })),
    ...Object.entries(to).flatMap(([key, value]): Patch =>
      Object.hasOwn(from, key)
        ? diff(from[key] as Json, value, [...at, key])
        : [{ path: [...at, key], set: value }],
    ),
  ]
}

function applyOne(value: Json | undefined, step: Patch[number], depth: number): Json | undefined {
  const key = step.path[depth]
  if (key === undefined) {
    if ('set' in step) return step.set
    return 'at' in step && Array.isArray(value)
      ? [...value.slice(0, step.at), ...step.insert, ...value.slice(step.at + step.remove)]
      : undefined
  }
  if (Array.isArray(value)) {
    return value.map((element, index) =>
      index === key ? (applyOne(element, step, depth + 1) ?? null) : element,
    )
  }
  if (!isFields(value)) return value
  const child = applyOne(Object.hasOwn(value, key) ? value[key] : undefined, step, depth + 1)
  // Copied, never assigned to, so that a key such as __proto__ is only a key.
  if (child !== undefined) return { ...value, [key]: child }
  return Object.fromEntries(Object.entries(value).filter(([name]) => name !== key))
}

/** Leaves `value` as it is. A patch that does not fit gives nonsense, which validation then refuses. */
export function applyPatch(value: Json, patch: Patch): Json {
  return patch.reduce((patched, step) => applyOne(patched, step, 0) ?? null, value)
}
