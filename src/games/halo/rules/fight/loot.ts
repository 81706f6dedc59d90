import { sameData } from '@/core/data/hash'
import { withHandover } from '@/core/fight/review'
import { withFighter, type Holding } from '@/core/fight/fight'
import { fighterOf, fightReport } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import type { NewId } from '@/core/data/zod'
import { changeItem } from '@/games/halo/rules/build'
import { findItem, stateOf, unitsLeft } from '@/games/halo/rules/items'
import { give, type Handover } from '@/games/halo/rules/play/supplies'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Item, Sheet } from '@/games/halo/rules/sheet'
import { isFighting } from './figures'
import type { HaloFight, HaloFighter, HaloMove } from './state'

/** Opened magazines included. */
export function countOf(sheet: Sheet, item: Item): number {
  return unitsLeft(sheet, item) + stateOf(sheet, item).opened.length
}

/** What is left on a figure. An attachment comes with its weapon, and what is stowed is elsewhere. */
export function spoilsOf(sheet: Sheet): Item[] {
  return sheet.build.items.filter(
    (item) => item.place !== 'stowed' && !findItem(sheet, item.mountedOn) && countOf(sheet, item) > 0,
  )
}

/** The fallen and the prisoners who have something on them. */
export function lootable(fight: HaloFight, rules: Rules): HaloFighter[] {
  return fight.fighters.filter(
    (it) => !isFighting(it, rules) && it.status.withdrawn !== 'fled' && spoilsOf(it.sheet).length > 0,
  )
}

function takeStack(sheets: Handover, item: Item, newId: NewId): Handover {
  let handover = give(sheets, item, { units: unitsLeft(sheets.giver, item) }, newId)
  for (let count = stateOf(sheets.giver, item).opened.length; count > 0; count--) {
    const rest = findItem(handover.giver, item.uid)
    if (rest) handover = give(handover, rest, { opened: 0 }, newId)
  }
  return handover
}

/** The items that differ between two states of a figure. */
function changedIn(fighterId: string, before: Sheet, after: Sheet): Holding[] {
  const held = (sheet: Sheet, uid: string): unknown => [findItem(sheet, uid), sheet.state.items[uid]]
  const uids = new Set([...before.build.items, ...after.build.items].map(({ uid }) => uid))
  return [...uids]
    .filter((uid) => !sameData(held(before, uid), held(after, uid)))
    .map((uid) => ({ fighterId, uid }))
}

/** Takes whole stacks as they are, rounds, heat and wear included. They are carried, not put on (H111). */
export function loot(
  fight: HaloFight,
  id: string,
  fromId: string,
  uids: readonly string[],
  newId: NewId,
): HaloMove {
  const [taker, fallen] = [fighterOf(fight, id), fighterOf(fight, fromId)]
  const items = spoilsOf(fallen.sheet).filter(({ uid }) => uids.includes(uid))
  if (id === fromId || items.length === 0) return { fight, reports: [] }
  let sheets: Handover = { giver: fallen.sheet, receiver: taker.sheet }
  let noted = fight
  for (const item of items) {
    const next = takeStack(sheets, item, newId)
    const ends = [
      ...changedIn(fromId, sheets.giver, next.giver),
      ...changedIn(id, sheets.receiver, next.receiver),
    ]
    noted = withHandover(noted, ends)
    sheets = next
  }
  const { giver, receiver } = sheets
  const sheet = receiver.build.items
    .filter(({ uid }) => !findItem(taker.sheet, uid))
    .reduce((packed, { uid }) => changeItem(packed, uid, { place: 'carried' }), receiver)
  const title = msg('halo.tracker.loots', { name: fallen.name, items: items.map(({ entry }) => entry.name) })
  return {
    fight: withFighter(withFighter(noted, fromId, { sheet: giver }), id, { sheet }),
    reports: [fightReport([taker, fallen], title)],
  }
}
