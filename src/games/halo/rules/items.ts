import { produce } from 'immer'
import { sameData } from '@/core/data/hash'
import type { ItemKind } from './entries'
import { FRESH_ITEM, type Item, type ItemState, type Sheet } from './sheet'

const WORN_KINDS: readonly ItemKind[] = ['armor', 'handShield', 'energyShield']

export function itemsOfKind<Kind extends ItemKind>(sheet: Sheet, ...kinds: Kind[]): Item<Kind>[] {
  return sheet.build.items.filter((item) => kinds.includes(item.entry.kind as Kind)) as Item<Kind>[]
}

export function findItem(sheet: Sheet, uid: string | null): Item | undefined {
  return uid === null ? undefined : sheet.build.items.find((item) => item.uid === uid)
}

export function stateOf(sheet: Sheet, item: Item): Readonly<ItemState> {
  return sheet.state.items[item.uid] ?? FRESH_ITEM
}

const ITEM_FIELDS = Object.keys(FRESH_ITEM) as (keyof ItemState)[]

function sameItemState(a: ItemState, b: ItemState): boolean {
  return ITEM_FIELDS.every((field) => sameData(a[field], b[field]))
}

export function withItemState(sheet: Sheet, item: Item, changes: Partial<ItemState>): Sheet {
  const before = stateOf(sheet, item)
  const next = { ...before, ...changes }
  if (sameItemState(next, before)) return sheet
  const items = { ...sheet.state.items, [item.uid]: next }
  if (sameItemState(next, FRESH_ITEM)) Reflect.deleteProperty(items, item.uid)
  return { ...sheet, state: { ...sheet.state, items } }
}

/** Units of a stack that are still untouched. */
export function unitsLeft(sheet: Sheet, item: Item): number {
  return Math.max(0, item.quantity - stateOf(sheet, item).used)
}

/** Says how many there are now. A higher count gives back what was used before it adds to the stack. */
export function setUnitsLeft(sheet: Sheet, { uid }: Item, units: number): Sheet {
  const item = findItem(sheet, uid)
  if (!item) return sheet
  const used = Math.max(0, Math.min(stateOf(sheet, item).used, item.quantity - units))
  return produce(withItemState(sheet, item, { used }), ({ build }) => {
    for (const other of build.items) if (other.uid === uid) other.quantity = units + used
  })
}

/** Protection does its job only while it is worn. */
export function isWearable({ entry }: Item): boolean {
  return WORN_KINDS.includes(entry.kind)
}

/** An attachment goes wherever its weapon goes. */
export function isOnPerson(sheet: Sheet, item: Item): boolean {
  return (findItem(sheet, item.mountedOn) ?? item).place !== 'stowed'
}

export function isInUse(sheet: Sheet, item: Item): boolean {
  if (unitsLeft(sheet, item) === 0) return false
  return isWearable(item) ? item.place === 'equipped' : isOnPerson(sheet, item)
}

export function inUse<Kind extends ItemKind>(sheet: Sheet, ...kinds: Kind[]): Item<Kind>[] {
  return itemsOfKind(sheet, ...kinds).filter((item) => isInUse(sheet, item))
}

export function isAttachment({ entry }: Item): boolean {
  return entry.kind === 'gear' && entry.use === 'attachment'
}

export function attachmentsOf(sheet: Sheet, weapon: Item): Item<'gear'>[] {
  return itemsOfKind(sheet, 'gear').filter(
    (gear) => isAttachment(gear) && gear.mountedOn === weapon.uid && unitsLeft(sheet, gear) > 0,
  )
}

/** What is left of the stack, in kilograms. An opened magazine weighs as a full one. */
export function weightOf(sheet: Sheet, item: Item): number {
  const units = unitsLeft(sheet, item) + stateOf(sheet, item).opened.length
  return Math.round(units * item.entry.weight * 1000) / 1000
}
