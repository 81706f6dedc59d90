import { chance } from '@/core/dice/step'
import { total } from '@/core/explain/explained'
import { areEnemies } from '@/core/fight/fighters'
import type { Strike } from '@/echo/rules/autoplay/game'
import {
  blowOf,
  deedOf,
  kindOf,
  problemOf,
  setupOf,
  testOf,
  weaponFaults,
  type AttackSetup,
} from '@/games/skirmish/rules/fight/attack'
import { isFighting, isUnderArmor, isVehicle } from '@/games/skirmish/rules/fight/figures'
import { caughtAround } from '@/games/skirmish/rules/fight/map/blasts'
import { baseOf } from '@/games/skirmish/rules/fight/map/measure'
import { waysToAttack } from '@/games/skirmish/rules/fight/odds'
import { planBareAttack } from '@/games/skirmish/rules/fight/resolve'
import type { SkirmishFight, SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import { chanceOf } from '@/games/skirmish/rules/fight/test'
import { penetration, strikeVehicle } from '@/games/skirmish/rules/fight/vehicle-damage'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import type { Carried } from '@/games/skirmish/rules/sheet'

/** In centimetres: what it leaves between a blast and a friend, for a throw that strays. */
const MARGIN = 2
/** A mortar's bomb is not tested, and seldom lands on its point. */
const UNTESTED = 0.25

const piercing = new WeakMap<Rules, Map<string, number>>()

/** The chance that a hit does more than dent a vehicle. */
function chanceToPierce(setup: AttackSetup, vehicle: SkirmishFighter): number {
  const { attack, rules } = setup
  const known = piercing.get(rules) ?? new Map<string, number>()
  const key = `${attack.facing}/${attack.angle}/${total(penetration(vehicle.sheet, attack.facing, blowOf(setup)))}`
  const odds =
    known.get(key) ??
    chance(
      () => strikeVehicle(vehicle, attack, blowOf(setup), rules),
      ({ result }) => result !== 'noEffect' && result !== 'dented',
    )
  piercing.set(rules, known.set(key, odds))
  return odds
}

/** The opponents that it would reach; 0 if a friend is too near its blast. */
function caughtBy(fight: SkirmishFight, { attacker, weapon }: AttackSetup, target: SkirmishFighter): number {
  const [radius, base] = [weapon?.entry.blast ?? 0, baseOf(fight, target)]
  if (radius === 0 || !base) return 1
  const near = caughtAround(fight, { ...base, radius: 0 }, radius + MARGIN).filter((it) =>
    isFighting(it.fighter),
  )
  if (near.some((it) => !areEnemies(fight, attacker, it.fighter))) return 0
  return (
    1 + near.filter((it) => it.gap <= radius && it.fighter.id !== target.id && !isVehicle(it.fighter)).length
  )
}

export function strikesOf(
  fight: SkirmishFight,
  figure: SkirmishFighter,
  inMelee: boolean,
  targets: readonly SkirmishFighter[],
  rules: Rules,
): Strike<SkirmishFight>[] {
  const hasStruck =
    !isVehicle(figure) && figure.status.acted.includes(fight.flow.phase) && fight.flow.phase !== 'movement'
  const suits = (weapon?: Carried): boolean => (kindOf(weapon) === 'melee') === inMelee
  return targets
    .filter((it) => !hasStruck && !isUnderArmor(fight, it))
    .flatMap((target) =>
      waysToAttack(fight, figure.id, target.id, rules, 0, suits).flatMap(({ label, attack }) => {
        const setup = setupOf(fight, attack, rules)
        const isBarred =
          problemOf(setup) ||
          weaponFaults(setup).length > 0 ||
          figure.status.acted.includes(deedOf(fight, setup))
        const caught = isBarred ? 0 : caughtBy(fight, setup, target)
        if (caught === 0) return []
        const test = testOf(setup)
        const hit = test ? chanceOf(test) : inMelee ? 1 : UNTESTED
        return {
          ...{ label, target, targets: caught, effects: [], radius: setup.weapon?.entry.blast },
          size: total(blowOf(setup)),
          reliability: isVehicle(target) ? hit * chanceToPierce(setup, target) : hit,
          preset: (now: SkirmishFight) => planBareAttack(now, attack, rules),
        }
      }),
    )
}
