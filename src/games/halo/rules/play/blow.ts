import type { Source } from '@/core/explain/source'
import { isWounded, resistanceTo, type HeldOf } from '@/games/halo/rules/abilities/held'
import type { Facts } from '@/games/halo/rules/abilities/when'
import { armorCategory } from '@/games/halo/rules/armor'
import { traitsOf } from '@/games/halo/rules/modifiers'
import type { Sheet } from '@/games/halo/rules/sheet'
import type { BodyPart, DamageType, WeaponCategory } from '@/games/halo/rules/vocabulary'
import type { Lucks } from './fate'

/** A throw is a shot (H25). `hazard` is a fall or the like, which neither shield nor armour stops. */
export const DELIVERIES = ['shot', 'melee', 'hazard'] as const
export type Delivery = (typeof DELIVERIES)[number]

/** None, then the five of I.3.1. */
export const COVERS = [0, 1, 3, 5, 7, 10] as const
export type Cover = (typeof COVERS)[number]

/** A hit, before anything about its target counts. */
export interface Blow {
  amount: number
  types: readonly DamageType[]
  delivery: Delivery
  /** It found a zone that the armour leaves bare. Some damage types make a touch attack by themselves. */
  exposed: boolean
  /** Null is rolled, if it comes to matter. */
  location: BodyPart | null
  /** The attacker chose that location. */
  aimed?: boolean
  /** The book soaks shots, and says nothing of throws (H25). */
  thrown?: boolean
  /** Suppressive fire, which pins its target down whether it hits or not (H131). */
  pins?: boolean
  /** Of the weapon, where it is known. */
  category?: WeaponCategory
  /** A shot from within the target's melee. */
  engaged?: boolean
  inflicts?: HeldOf<'inflict'>[]
  cover: Cover
  /** The target saw it coming. */
  aware: boolean
  /** What the attacker adds to the second test, should the blow break an energy shield. */
  attackBonus: number
  armorReduction: { amount: number; chance: number } | null
  /** The PV that the GM says it takes, whatever shield and armour would leave. */
  ruled?: number
  luck?: Lucks
}

export function blowOf(amount: number, types: readonly DamageType[], details: Partial<Blow> = {}): Blow {
  const usual = { delivery: 'shot', exposed: false, location: null, cover: 0, aware: true } as const
  return { amount, types, ...usual, attackBonus: 0, armorReduction: null, ...details }
}

/** The circumstances of a blow, for whoever deals or takes it. */
export function factsOf(
  sheet: Sheet,
  blow: Pick<Blow, 'delivery' | 'engaged' | 'aware' | 'category' | 'types'>,
): Facts {
  const {
    delivery,
    engaged = false,
    aware,
    types,
    category = delivery === 'melee' ? delivery : undefined,
  } = blow
  return {
    wounded: isWounded(sheet),
    inMelee: engaged || delivery === 'melee',
    targetUnaware: !aware,
    categories: category ? [category] : [],
    damageTypes: types,
  }
}

export function isTouchAttack(target: Sheet, { types, exposed }: Pick<Blow, 'types' | 'exposed'>): boolean {
  const slipsThrough = types.includes('piercing') || types.includes('incendiary')
  return exposed || (slipsThrough && armorCategory(target) !== 'heavy')
}

/** What an energy shield multiplies the blow by; 0 if it lets the blow pass (I.3.3). */
export function shieldFactor({ types, delivery }: Pick<Blow, 'types' | 'delivery'>): 0 | 1 | 2 {
  if (delivery === 'hazard' || (delivery === 'melee' && !types.includes('energy'))) return 0
  return types.includes('energy') || types.includes('incendiary') ? 2 : 1
}

export interface BodyFactor {
  factor: number
  cause: 'none' | 'armored' | 'heavyArmor' | 'mechanical'
  /** The ability that halves or stops it as well. */
  guard?: HeldOf<'resistance'>
  source: Source
}

const AGAINST_ARMORED: Partial<Record<DamageType, 0 | 0.5>> = { ballistic: 0.5, incendiary: 0, slashing: 0 }

/** What the target's nature multiplies the blow by. The type most favourable to the attacker counts (H16). */
export function bodyFactor(target: Sheet, blow: Blow): BodyFactor {
  const traits = traitsOf(target)
  const natureOf = (type: DamageType): BodyFactor => {
    const reduced = traits.includes('armored') ? AGAINST_ARMORED[type] : undefined
    if (reduced !== undefined) return { factor: reduced, cause: 'armored', source: 'book:I.4.5' }
    if (type === 'incendiary' && armorCategory(target) === 'heavy') {
      return { factor: 0, cause: 'heavyArmor', source: 'book:I.3.1' }
    }
    const doubled = type === 'energy' && traits.includes('mechanical')
    return { factor: doubled ? 2 : 1, cause: doubled ? 'mechanical' : 'none', source: 'book:I.4.5' }
  }
  function factorOf(damageType: DamageType): BodyFactor {
    const nature = natureOf(damageType)
    const guard = nature.factor > 0 && resistanceTo(target, { damageType }, factsOf(target, blow))
    if (!guard) return nature
    const factor = guard.ability.level === 'immune' ? 0 : nature.factor / 2
    return { ...nature, factor, guard, source: guard.source }
  }
  return blow.types.map(factorOf).sort((a, b) => b.factor - a.factor)[0] ?? factorOf('blunt')
}
