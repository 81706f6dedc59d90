import { hashOf } from '@/rules/core/hash'
import { armsOf, attacksWith, isMelee, weaponOf, type Attack } from '@/rules/halo/fight/attack/attack'
import { oddsOf, worthOf } from '@/rules/halo/fight/attack/odds'
import type { Arena, HaloFight, HaloFighter } from '@/rules/halo/fight/state'
import { setShieldPoints } from '@/rules/halo/health'
import { shieldPoints } from '@/rules/halo/pools'

/** The attacks that can harm a target, the best first. */
export type Preferences = (attacker: HaloFighter, target: HaloFighter, engaged: boolean) => readonly Attack[]

function rank(attacker: HaloFighter, target: HaloFighter, engaged: boolean, arena: Arena): Attack[] {
  const { sheet } = attacker
  const facing = { sheet: target.sheet, hero: target.hero, cover: target.status.cover, aware: true, engaged }
  // From afar, a blade that is not already in hand is a last resort.
  const isLastResort = (attack: Attack): boolean => {
    const weapon = weaponOf(sheet, attack)
    return !engaged && isMelee(weapon) && weapon?.place !== 'equipped'
  }
  return armsOf(sheet)
    .filter((weapon) => weapon?.entry.category !== 'thrown')
    .flatMap((weapon) => attacksWith(weapon))
    .map((attack) => ({ attack, worth: worthOf(oddsOf(sheet, attack, facing, arena)) }))
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => Number(isLastResort(a.attack)) - Number(isLastResort(b.attack)) || b.worth - a.worth)
    .map(({ attack }) => attack)
}

/**
 * Ranks attacks by their exact odds, between figures as they stand in `fight`: once for each pair of different
 * figures, with the target's shield up or down, in melee or not.
 */
export function preferencesIn(fight: HaloFight, arena: Arena): Preferences {
  const { rules } = arena
  const models = new Map<string, { fighter: HaloFighter; number: number; rankings: Attack[][] }>()
  const modelsById = new Map(
    fight.fighters.map((fighter) => {
      const key = hashOf([fighter.sheet, fighter.status.cover, fighter.hero])
      const model = models.get(key) ?? { fighter, number: models.size, rankings: [] }
      models.set(key, model)
      return [fighter.id, model]
    }),
  )
  return (attacker, target, engaged) => {
    const [own, other] = [modelsById.get(attacker.id), modelsById.get(target.id)]
    if (!own || !other) return []
    const shielded = shieldPoints({ sheet: target.sheet, rules }).current > 0
    const slot = other.number * 4 + Number(shielded) * 2 + Number(engaged)
    const known = own.rankings[slot]
    if (known) return known
    const { fighter } = other
    const sheet = shielded ? fighter.sheet : setShieldPoints({ sheet: fighter.sheet, rules }, 0)
    return (own.rankings[slot] = rank(own.fighter, { ...fighter, sheet }, engaged, arena))
  }
}
