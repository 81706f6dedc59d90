import type { Term } from '@/core/explain/explained'
import type { Source } from '@/core/explain/source'
import type { Label } from '@/core/i18n/message'
import type { Point } from '@/core/map/plane'
import { unarmedName } from '@/games/halo/rules/attacks'
import { isInUse, isOnPerson, itemsOfKind } from '@/games/halo/rules/items'
import type { Cover } from '@/games/halo/rules/play/blow'
import { usesOf } from '@/games/halo/rules/play/firing'
import type { Item, Sheet } from '@/games/halo/rules/sheet'
import type { BodyPart, FireMode } from '@/games/halo/rules/vocabulary'

/** What makes an attack easier or harder, each by a house figure (H121, H175). */
export const CIRCUMSTANCES = [
  'longRange',
  'moving',
  'movingTarget',
  'intoMelee',
  'smallTarget',
  'largeTarget',
  'fromBehind',
  'charge',
] as const
export type Circumstance = (typeof CIRCUMSTANCES)[number]

/** What the map says of the terms that it gave. */
export type Reasons = Partial<Record<Circumstance | 'tooClose', Label>>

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
  reasons?: Reasons
}

/** An attack between figures of a fight. What is left out is as the fight and its map show it. */
export interface DeclaredAttack extends Attack {
  attackerId: string
  targetId: string
  /** Where on the map a blast is aimed. */
  point?: Point
  /** Whoever else stands in the blast, the attacker included, or under the suppressing fire. */
  bystanderIds?: readonly string[]
  /** The GM says that it finds a zone of the target without armour (H26). */
  exposed?: boolean
  /** The target's cover against this attack alone. */
  cover?: Cover | null
}

/** Someone attacked, and how they stand. */
export interface Target {
  sheet: Sheet
  hero: boolean
  cover: Cover
  /** Where the cover comes from, if the map gave it. */
  coverReason?: Label
  /** Where its figure is not the book's. */
  coverSource?: Source
  aware: boolean
  /** What a vehicle's driver changes in its armour class, while it sees the attack coming. */
  handling?: Term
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

/** Those that can count for a weapon. */
export function circumstancesFor(weapon: Item<'weapon'> | null): Circumstance[] {
  if (isMelee(weapon)) return ['fromBehind', 'charge']
  return CIRCUMSTANCES.filter((it) => it !== 'charge' && !(it === 'fromBehind' && isBlast(weapon)))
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
