import { FRESH_ITEM, type Build, type ItemState, type Sheet, type State } from './sheet'

/**
 * What most figures depend on: the build, the conditions, what is used up or worn down, and whether any PV is lost.
 * How many, rounds fired and heat are no part of it, so an outfit lasts through most of a fight.
 */
interface Outfit {
  state: State
  /** One table for each memoised figure. */
  figures: (Map<unknown, unknown> | undefined)[]
}

const OUTFITS_PER_BUILD = 32
const outfits = new WeakMap<Build, Outfit[]>()
let figureCount = 0
let last: { sheet: Sheet; outfit: Outfit } | undefined

function sameStock(a: ItemState = FRESH_ITEM, b: ItemState = FRESH_ITEM): boolean {
  return a.used === b.used && a.wear === b.wear && a.opened.length === b.opened.length
}

function sameOutfit(a: State, b: State): boolean {
  if (a.hitPointsLost > 0 !== b.hitPointsLost > 0) return false
  if (a.conditions.length !== b.conditions.length) return false
  if (a.conditions.some(({ entry }, index) => entry !== b.conditions[index]?.entry)) return false
  if (a.items === b.items) return true
  for (const uid in a.items) if (!sameStock(a.items[uid], b.items[uid])) return false
  for (const uid in b.items) if (!sameStock(a.items[uid], b.items[uid])) return false
  return true
}

function outfitOf(sheet: Sheet): Outfit {
  if (last?.sheet === sheet) return last.outfit
  let known = outfits.get(sheet.build)
  if (!known) outfits.set(sheet.build, (known = []))
  let outfit = known.find(({ state }) => sameOutfit(state, sheet.state))
  if (!outfit) {
    outfit = { state: sheet.state, figures: [] }
    if (known.push(outfit) > OUTFITS_PER_BUILD) known.shift()
  }
  last = { sheet, outfit }
  return outfit
}

/**
 * Works a figure out once for each outfit and key. `compute` must read nothing else of the state,
 * and its result is shared: callers copy it before changing it.
 */
export function perOutfit<Result, Key = void>(
  compute: (sheet: Sheet, key: Key) => Result,
): (sheet: Sheet, key: Key) => Result {
  const slot = figureCount++
  return (sheet, key) => {
    const table = (outfitOf(sheet).figures[slot] ??= new Map()) as Map<Key, Result>
    let result = table.get(key)
    if (result === undefined) table.set(key, (result = compute(sheet, key)))
    return result
  }
}
