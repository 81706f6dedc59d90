import { clamp } from 'es-toolkit/math'
import { areEnemies } from '@/core/fight/fighters'
import type { Strike } from '@/echo/rules/autoplay/game'
import {
  armsOf,
  attacksWith,
  isBlast,
  isMelee,
  weaponOf,
  type Attack,
  type DeclaredAttack,
} from '@/games/halo/rules/fight/attack/attack'
import { attackUnmet, exchangeOf } from '@/games/halo/rules/fight/attack/exchange'
import { situationOf } from '@/games/halo/rules/fight/attack/orders'
import { planAttack } from '@/games/halo/rules/fight/attack/plan'
import { actionUnmet, weaponUnmet } from '@/games/halo/rules/fight/budget'
import { aidOptions, effectsOf, nameOfAttack } from '@/games/halo/rules/fight/echo'
import { isFighting } from '@/games/halo/rules/fight/figures'
import { medicalItems } from '@/games/halo/rules/fight/first-aid'
import { contactUnmet } from '@/games/halo/rules/fight/map/contact'
import { positionUnmet } from '@/games/halo/rules/fight/map/line-of-fire'
import { areEngaged, isEngaged } from '@/games/halo/rules/fight/melee'
import type { Arena, HaloFight, HaloFighter } from '@/games/halo/rules/fight/state'
import { planFirstAid } from '@/games/halo/rules/fight/turn-plans'
import { armed } from '@/games/halo/rules/fight/vehicles/mounted'
import { shieldFactor } from '@/games/halo/rules/play/blow'
import { reduceDamage } from '@/games/halo/rules/play/damage'
import { shieldPoints } from '@/games/halo/rules/pools'
import type { Rules } from '@/games/halo/rules/ruleset'

type HaloStrike = Strike<HaloFight>

/** The ways to attack that need no action first. Of single shots, it takes both where the weapon has two. */
export function readyAttacks(fighter: HaloFighter, rules: Rules): Attack[] {
  const { sheet } = fighter
  return armsOf(sheet)
    .filter((weapon) => !weapon || weaponUnmet(fighter, weapon).length === 0)
    .flatMap((weapon) => {
      const ways = attacksWith(weapon).filter((it) => attackUnmet({ sheet, rules }, it).length === 0)
      return ways.some((it) => it.twice) ? ways.filter((it) => it.twice || it.mode !== 'single') : ways
    })
}

/** From the plain blow, with no die played out: exact odds for every weapon and target would take too long. */
function strikeOf(
  fight: HaloFight,
  order: DeclaredAttack,
  target: HaloFighter,
  arena: Arena,
): HaloStrike | null {
  const { rules } = arena
  if (positionUnmet(fight, order, rules).length > 0) return null
  const { attacker, attack, targets, figures } = situationOf(fight, order, rules)
  const weapon = weaponOf(attacker.sheet, order)
  const caught = figures.filter((it) => isFighting(it, rules))
  if (figures.some((it) => !areEnemies(fight, attacker, it))) return null
  const { blow, hitsFrom } = exchangeOf({ sheet: attacker.sheet, rules }, attack, targets[0])
  const defender = { sheet: target.sheet, rules }
  const drained = Math.min(shieldPoints(defender).current, blow.amount * shieldFactor(blow))
  const size = Math.max(drained, reduceDamage(defender, blow, blow.amount).dealt)
  return {
    label: nameOfAttack(attacker.sheet, order),
    target,
    targets: caught.length,
    size: order.twice ? 2 * size : size,
    reliability: clamp((21 - hitsFrom) / 20, 0, 1),
    effects: size > 0 ? effectsOf(weapon) : [],
    radius: weapon?.entry.blastRadius,
    preset: (now) => planAttack(now, order, arena),
  }
}

/** Against an opponent in contact, a shot at point-blank range counts as melee too. No blast may catch a friend. */
export function attacksOn(
  fight: HaloFight,
  { id }: HaloFighter,
  inMelee: boolean,
  targets: readonly HaloFighter[],
  arena: Arena,
): HaloStrike[] {
  const { rules } = arena
  const attacker = armed(fight, id)
  const isSpent = fight.flow.current.includes(id) && actionUnmet(fight, id, 'attack', rules).length > 0
  const ways = isSpent && attacker.status.secondShot === null ? [] : readyAttacks(attacker, rules)
  const isHeld = isEngaged(fight, id, rules)
  return targets
    .filter((it) => !isHeld || areEngaged(fight, id, it.id))
    .flatMap((target) =>
      ways.flatMap((way) => {
        const weapon = weaponOf(attacker.sheet, way)
        const suits = inMelee ? isMelee(weapon) || (isHeld && !isBlast(weapon)) : !isMelee(weapon)
        return (
          (suits && strikeOf(fight, { ...way, attackerId: id, targetId: target.id }, target, arena)) || []
        )
      }),
    )
}

export function firstAidTo(
  fight: HaloFight,
  fighter: HaloFighter,
  patients: readonly HaloFighter[],
  arena: Arena,
): HaloStrike[] {
  const difficulty = arena.rules.tables['damage.firstAidDifficulty'].value
  return patients
    .filter((it) => contactUnmet(fight, fighter, it, arena.rules).length === 0)
    .flatMap((target) =>
      aidOptions(fighter, target, arena).map((option): HaloStrike => {
        const item = medicalItems(fighter.sheet).find(({ uid }) => uid === option.preset.itemUid)
        return {
          ...option,
          target,
          preset: (now) => planFirstAid(now, fighter.id, target.id, item ?? difficulty, arena),
        }
      }),
    )
}
