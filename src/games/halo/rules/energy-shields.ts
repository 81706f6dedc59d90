import { maxBy } from 'es-toolkit/array'
import { inUse, findItem, stateOf, withItemState } from './items'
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
