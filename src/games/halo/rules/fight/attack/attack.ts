import type { Label } from '@/core/i18n/message'
import { unarmedName } from '@/games/halo/rules/attacks'
import { isInUse, isOnPerson, itemsOfKind } from '@/games/halo/rules/items'
import type { Cover } from '@/games/halo/rules/play/blow'
import { usesOf } from '@/games/halo/rules/play/firing'
import type { Item, Sheet } from '@/games/halo/rules/sheet'
import type { BodyPart, FireMode } from '@/games/halo/rules/vocabulary'

/** What makes a shot or a throw easier or harder, each by a house figure (H121). */
export const CIRCUMSTANCES = [
  'longRange',
  'moving',
  'movingTarget',
  'intoMelee',
  'smallTarget',
  'largeTarget',
] as const
export type Circumstance = (typeof CIRCUMSTANCES)[number]

/** What the attacker does. */
export interface Attack {
  /** Null is bare hands, or a vehicle's ramming. */
  weaponUid: string | null
  /** Null for a strike or a throw. */
  mode: FireMode | null
  /** Two single shots in one action, as a repeating weapon allows (I.5.2). */
  twice?: boolean
  aim?: BodyPart | null
  circumstances?: readonly Circumstance[]
  /** The situational terms of the weapon's check that the table vouches for, by index. */
  ticked?: readonly number[]
  /** The GM's own. */
  modifier?: number
}

/** Someone attacked, and how they stand. */
export interface Target {
  sheet: Sheet
  hero: boolean
  cover: Cover
  aware: boolean
  /** In melee with the attacker, so that a shot is point-blank. */
  engaged?: boolean
  /** The GM says that the attack finds a zone without armour (H26). */
  exposed?: boolean
  /** False once the round's reaction is spent: a grenade then stays stuck. */
  canReact?: boolean
  /** Caught in a blast meant for another: no grenade sticks to it (H124). */
  bystander?: boolean
  /** It is the attacker, caught in its own blast. */
  self?: boolean
  /** Tells the dice of several targets apart. */
  name?: string
}

/** Aware, in the open and at a distance. */
export function inTheOpen(sheet: Sheet, hero = false): Target {
  return { sheet, hero, cover: 0, aware: true }
}

export function weaponOf(sheet: Sheet, { weaponUid }: Pick<Attack, 'weaponUid'>): Item<'weapon'> | null {
  const item = sheet.build.items.find(({ uid }) => uid === weaponUid)
  return item?.entry.kind === 'weapon' ? (item as Item<'weapon'>) : null
}

export function weaponName(sheet: Sheet, attack: Pick<Attack, 'weaponUid'>): Label {
  return weaponOf(sheet, attack)?.entry.name ?? unarmedName(sheet)
}

export function isMelee(weapon: Item<'weapon'> | null): boolean {
  return weapon === null || weapon.entry.category === 'melee'
}

export function isBlast(weapon: Item<'weapon'> | null): boolean {
  return weapon !== null && weapon.entry.blastRadius > 0
}

/** The ways to use one weapon, the plainest first. */
export function attacksWith(weapon: Item<'weapon'> | null): [Attack, ...Attack[]] {
  if (!weapon) return [{ weaponUid: null, mode: null }]
  const [first = null, ...others] = usesOf(weapon)
  const plain = { weaponUid: weapon.uid, mode: first }
  const twice = first === 'single' && weapon.entry.fireFamily === 'repeating'
  return [plain, ...(twice ? [{ ...plain, twice }] : []), ...others.map((mode) => ({ ...plain, mode }))]
}

/** The weapons at hand, those held first and those used up last, then bare hands. */
export function armsOf(sheet: Sheet): (Item<'weapon'> | null)[] {
  const rank = (weapon: Item<'weapon'>): number =>
    isInUse(sheet, weapon) ? Number(weapon.place !== 'equipped') : 2
  const weapons = itemsOfKind(sheet, 'weapon').filter((weapon) => isOnPerson(sheet, weapon))
  return [...weapons.sort((a, b) => rank(a) - rank(b)), null]
}
