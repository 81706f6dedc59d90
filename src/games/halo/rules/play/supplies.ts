import { event } from '@/core/dice/log'
import { sameData } from '@/core/data/hash'
import { msg } from '@/core/i18n/message'
import type { NewId } from '@/core/data/zod'
import { addItem, changeItem, removeCopy } from '@/games/halo/rules/build'
import { lossOf, withLoss } from '@/games/halo/rules/energy-shields'
import { heal, type Outcome } from '@/games/halo/rules/health'
import { attachmentsOf, findItem, stateOf, unitsLeft, withItemState } from '@/games/halo/rules/items'
import type { Item, Sheet, Subject } from '@/games/halo/rules/sheet'

/** Uses one up. A medical item treats its owner. */
export function consume(subject: Subject, item: Item<'gear'>): Outcome {
  const { name, use, heals, stopsBleeds } = item.entry
  const left = Math.max(0, unitsLeft(subject.sheet, item) - 1)
  const treated = use === 'medical' ? heal(subject, heals, stopsBleeds) : { sheet: subject.sheet, events: [] }
  return {
    sheet: withItemState(treated.sheet, item, { used: item.quantity - left }),
    events: [...treated.events, event(msg('halo.event.consumed', { name, left }), 'user')],
  }
}

/** So many untouched units of a stack, or one of its opened magazines, by position. */
export type Parcel = { units: number } | { opened: number }

export interface Handover {
  giver: Sheet
  receiver: Sheet
}

/** Adds units, and finds the item that they became or joined. */
function receive(sheet: Sheet, item: Item, quantity: number, uid: string): [Sheet, Item] {
  const next = addItem(sheet, item, uid, { quantity, borrowed: item.borrowed })
  const joined = next.build.items.find((other) => !sameData(other, findItem(sheet, other.uid)))
  return [next, joined ?? item]
}

/** A stack whose other units were used stays on the sheet, empty, so that resupply gives those back. */
function reduced(sheet: Sheet, item: Item, quantity: number): Sheet {
  const next = changeItem(sheet, item.uid, { quantity })
  const isGone = quantity === 0 && stateOf(next, item).opened.length === 0
  return isGone ? removeCopy(next, item.uid) : next
}

function giveOpened({ giver, receiver }: Handover, item: Item, index: number, newId: NewId): Handover {
  const { used, opened } = stateOf(giver, item)
  const rounds = opened[index]
  if (rounds === undefined) return { giver, receiver }
  const [received, stack] = receive(receiver, item, 1, newId())
  const theirs = stateOf(received, stack)
  // An opened magazine is one of the stack's used units.
  const gone = Math.min(1, used)
  const without = withItemState(giver, item, { used: used - gone, opened: opened.toSpliced(index, 1) })
  return {
    giver: reduced(without, item, item.quantity - gone),
    receiver: withItemState(received, stack, { used: theirs.used + 1, opened: [...theirs.opened, rounds] }),
  }
}

/** Hands an item over with what is left in it: rounds, charge, heat and wear. A weapon's attachments go too. */
export function give(sheets: Handover, item: Item, parcel: Parcel, newId: NewId): Handover {
  if ('opened' in parcel) return giveOpened(sheets, item, parcel.opened, newId)
  const left = unitsLeft(sheets.giver, item)
  const units = Math.min(left, parcel.units)
  if (units < 1) return sheets

  const [received, gift] = receive(sheets.receiver, item, units, newId())
  // A stack has one state, which is that of the unit in use: it goes with the last one.
  if (units < left)
    return {
      giver: changeItem(sheets.giver, item.uid, { quantity: item.quantity - units }),
      receiver: received,
    }
  const { used, opened, ...condition } = stateOf(sheets.giver, item)
  const handover = { giver: sheets.giver, receiver: withItemState(received, gift, condition) }
  if (item.entry.kind === 'energyShield')
    handover.receiver = withLoss(handover.receiver, gift, lossOf(sheets.giver, item))
  for (const attachment of attachmentsOf(sheets.giver, item)) {
    const [mounted, fitting] = receive(
      handover.receiver,
      attachment,
      unitsLeft(sheets.giver, attachment),
      newId(),
    )
    handover.receiver = changeItem(mounted, fitting.uid, { mountedOn: gift.uid })
    handover.giver = removeCopy(handover.giver, attachment.uid)
  }
  return { ...handover, giver: reduced(handover.giver, item, item.quantity - units) }
}
