import { sum } from 'es-toolkit/math'
import { sameData } from '@/core/data/hash'
import { fold, spellingsOf, type Text } from '@/core/i18n/text'
import type { EntryOf, HaloEntry } from './entries'
import { isOnPerson, itemsOfKind, stateOf, unitsLeft } from './items'
import type { Item, Sheet } from './sheet'
import { FIREARM_CATEGORIES, type FireFamily, type FireMode } from './vocabulary'

/** What each family permits (I.5.2). */
const MODES_OF_FAMILY: Record<FireFamily, readonly FireMode[]> = {
  single: ['single'],
  repeating: ['single', 'salvo'],
  semiAutomatic: ['salvo'],
  automatic: ['salvo', 'burst', 'suppression'],
}

/** What each mode takes from a solid-round weapon, and from an energy weapon (I.5.3). */
export const MODE_COSTS: Record<FireMode, { rounds: number; charge: number; resistance: number }> = {
  single: { rounds: 1, charge: 1, resistance: 0 },
  salvo: { rounds: 5, charge: 2, resistance: 1 },
  burst: { rounds: 10, charge: 3, resistance: 2 },
  suppression: { rounds: 20, charge: 4, resistance: 3 },
}

export function isFirearm({ category }: EntryOf<'weapon'>): boolean {
  return FIREARM_CATEGORIES.includes(category)
}

export function fireModes(weapon: EntryOf<'weapon'>): readonly FireMode[] {
  return isFirearm(weapon) ? MODES_OF_FAMILY[weapon.fireFamily] : []
}

/** Rounds or charge that one use takes. */
export function costOf(weapon: EntryOf<'weapon'>, mode: FireMode): number {
  if (weapon.feed === 'none') return 0
  if (weapon.feed === 'energy') return MODE_COSTS[mode].charge
  return mode === 'salvo' && weapon.salvoRounds > 0 ? weapon.salvoRounds : MODE_COSTS[mode].rounds
}

export interface Gauge {
  left: number
  full: number
}

function gauge(full: number, gone: number): Gauge {
  return { left: Math.max(0, full - gone), full }
}

/** Rounds in the weapon, or its charge; null if it needs neither. */
export function loaded(sheet: Sheet, weapon: Item<'weapon'>): Gauge | null {
  const { feed, capacity, charge } = weapon.entry
  return feed === 'none' ? null : gauge(feed === 'rounds' ? capacity : charge, stateOf(sheet, weapon).spent)
}

/** Null for a weapon that cannot overheat. */
export function resistance(sheet: Sheet, weapon: Item<'weapon'>): Gauge | null {
  const { feed, resistance: full } = weapon.entry
  return feed === 'energy' && full > 0 ? gauge(full, stateOf(sheet, weapon).heat) : null
}

function calibreKeys(calibre: Text): string[] {
  return spellingsOf(calibre).map((spelling) =>
    fold(spelling).replace(/ /g, '').replace(/,/g, '.').replace(/×/g, 'x'),
  )
}

/** "7,62 mm" and "7.62mm" are one calibre. @internal */
export function sameCalibre(a: Text, b: Text): boolean {
  return calibreKeys(a).some((key) => key !== '' && calibreKeys(b).includes(key))
}

export function isMagazineOf(entry: HaloEntry, weapon: EntryOf<'weapon'>): boolean {
  return entry.kind === 'gear' && entry.use === 'magazine' && sameCalibre(entry.calibre, weapon.calibre)
}

/** A magazine that fits none of the character's weapons. */
export function isOrphanMagazine(sheet: Sheet, { entry }: Item): boolean {
  if (entry.kind !== 'gear' || entry.use !== 'magazine') return false
  return !itemsOfKind(sheet, 'weapon').some((weapon) => isMagazineOf(entry, weapon.entry))
}

/** The magazines that a weapon has left behind by changing from this calibre, unless it has found others (H52). */
export function strandedMagazines(sheet: Sheet, weapon: EntryOf<'weapon'>, former: Text): Item<'gear'>[] {
  const gear = itemsOfKind(sheet, 'gear')
  if (weapon.feed !== 'rounds' || gear.some(({ entry }) => isMagazineOf(entry, weapon))) return []
  // A calibre left blank on the way to another is the same as none, yet its magazines must go on following.
  const fitted = gear.filter(
    ({ entry }) => sameCalibre(entry.calibre, former) || sameData(entry.calibre, former),
  )
  return fitted.filter((item) => isOrphanMagazine(sheet, item))
}

/** The stacks of magazines on the character that fit this weapon. */
export function magazinesFor(sheet: Sheet, weapon: Item<'weapon'>): Item<'gear'>[] {
  return itemsOfKind(sheet, 'gear').filter(
    (item) => isMagazineOf(item.entry, weapon.entry) && isOnPerson(sheet, item),
  )
}

/** How many spare magazines fit, full or opened, and the rounds in them. */
export function spares(sheet: Sheet, weapon: Item<'weapon'>): { magazines: number; rounds: number } {
  const stock = { magazines: 0, rounds: 0 }
  for (const stack of magazinesFor(sheet, weapon)) {
    const { opened } = stateOf(sheet, stack)
    stock.magazines += unitsLeft(sheet, stack) + opened.length
    stock.rounds += unitsLeft(sheet, stack) * stack.entry.capacity + sum(opened)
  }
  return stock
}
