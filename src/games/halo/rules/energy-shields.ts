import { maxBy } from 'es-toolkit/array'
import { findItem, inUse, itemsOfKind, stateOf, withItemState } from './items'
import { withState, type Item, type Sheet } from './sheet'

// The sheet counts the PB lost by the shield that is up. Any other keeps its own loss in `spent` (H34).

function shieldUp(sheet: Sheet): Item<'energyShield'> | undefined {
  return maxBy(inUse(sheet, 'energyShield'), ({ entry }) => entry.shieldPoints)
}

/** After a change of equipment, leaves each shield with the PB that it had. */
export function followShield(before: Sheet, after: Sheet): Sheet {
  const [old, worn] = [shieldUp(before), shieldUp(after)]
  if (old?.uid === worn?.uid) return after
  const kept = old && findItem(after, old.uid)
  const sheet = kept ? withItemState(after, kept, { spent: before.state.shieldPointsLost }) : after
  if (!worn) return withState(sheet, { shieldPointsLost: 0 })
  return withState(withItemState(sheet, worn, { spent: 0 }), { shieldPointsLost: stateOf(sheet, worn).spent })
}

/** The PB that this shield has lost, whether it is up or not. */
export function lossOf(sheet: Sheet, shield: Item): number {
  return shieldUp(sheet)?.uid === shield.uid ? sheet.state.shieldPointsLost : stateOf(sheet, shield).spent
}

export function withLoss(sheet: Sheet, shield: Item, lost: number): Sheet {
  return shieldUp(sheet)?.uid === shield.uid
    ? withState(withItemState(sheet, shield, { spent: 0 }), { shieldPointsLost: lost })
    : withItemState(sheet, shield, { spent: lost })
}

/** A shield that is not up recharges whenever the one worn would (I.3.3). */
export function rechargeSpares(sheet: Sheet): Sheet {
  return itemsOfKind(sheet, 'energyShield').reduce((so, it) => withItemState(so, it, { spent: 0 }), sheet)
}
