// What a figure that plays itself does besides moving and attacking.
import { isAllowed } from '@/core/action/plan'
import type { Action } from '@/core/echo/deck'
import { fighterOf } from '@/core/fight/fighters'
import { geometryOf, placeOf } from '@/core/map/placement'
import { distance } from '@/core/map/plane'
import type { Planner } from '@/echo/rules/autoplay/game'
import { actionsOf, type LimitedAction } from '@/games/halo/rules/abilities/uses'
import { attacksWith, isMelee, weaponOf } from '@/games/halo/rules/fight/attack/attack'
import { attackUnmet } from '@/games/halo/rules/fight/attack/exchange'
import { enemiesOf } from '@/games/halo/rules/fight/figures'
import type { Arena, HaloFight, HaloFighter } from '@/games/halo/rules/fight/state'
import {
  handlingsOf,
  planAbilityInFight,
  planHandling,
  planRemedy,
} from '@/games/halo/rules/fight/turn-plans'
import { planLeaving } from '@/games/halo/rules/fight/vehicles/boarding'
import { armed } from '@/games/halo/rules/fight/vehicles/mounted'
import { inUse, stateOf } from '@/games/halo/rules/items'
import { hasStatus } from '@/games/halo/rules/play/conditions'
import { reloadUnmet } from '@/games/halo/rules/play/firing'
import { shieldPoints } from '@/games/halo/rules/pools'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Item } from '@/games/halo/rules/sheet'
import { readyAttacks } from './strikes'

type Chore = Planner<HaloFight>

/** In metres: a passenger gets out once an enemy in sight is this near. */
const DISMOUNTS_WITHIN = 20

function seesEnemy(fight: HaloFight, fighter: HaloFighter, rules: Rules, within = Infinity): boolean {
  const [geometry, from] = [geometryOf(fight), placeOf(fight, fighter)]
  return enemiesOf(fight, fighter, rules).some((it) => {
    const to = placeOf(fight, it)
    return from && to && distance(from, to) <= within && geometry?.canSee(from, to)
  })
}

/** With no weapon of the kind ready, it readies one. Any gun serves in melee. */
function handlings(fight: HaloFight, { id }: HaloFighter, inMelee: boolean, rules: Rules): Chore[] {
  const attacker = armed(fight, id)
  const isArmed = readyAttacks(attacker, rules).some((it) => {
    const weapon = weaponOf(attacker.sheet, it)
    return weapon && weapon.entry.category !== 'thrown' && (inMelee || !isMelee(weapon))
  })
  if (isArmed) return []
  const own = fighterOf(fight, id)
  return inUse(own.sheet, 'weapon')
    .filter((weapon) => isMelee(weapon) === inMelee)
    .sort((a, b) => Number(b.place === 'equipped') - Number(a.place === 'equipped'))
    .flatMap((weapon) =>
      handlingsOf(own, weapon)
        .filter((it) => it !== 'draw' || canServe(own, weapon, rules))
        .map(
          (handling): Chore =>
            (now) =>
              planHandling(now, id, handling, weapon, rules),
        ),
    )
}

function canServe({ sheet }: HaloFighter, weapon: Item<'weapon'>, rules: Rules): boolean {
  const [plain] = attacksWith(weapon)
  return (
    attackUnmet({ sheet, rules }, plain).length === 0 ||
    (weapon.entry.feed === 'rounds' && reloadUnmet(sheet, weapon).length === 0)
  )
}

/** It heals or recharges when none of that would be wasted, and takes on a condition when it has an enemy to face. */
function isTimely(fight: HaloFight, fighter: HaloFighter, { ability }: LimitedAction, rules: Rules): boolean {
  const { sheet } = fighter
  const { heals, recharges, condition } = ability
  if (heals > 0) return sheet.state.hitPointsLost >= heals
  if (recharges > 0) {
    const { current, max } = shieldPoints({ sheet, rules })
    return max.value > 0 && max.value - current >= Math.min(recharges, max.value)
  }
  const isNew = condition && !sheet.state.conditions.some(({ entry }) => entry.id === condition)
  return !!isNew && seesEnemy(fight, fighter, rules)
}

/** Before an attack, only those that leave it its action. The others take what its turn has left. */
function abilities(fight: HaloFight, fighter: HaloFighter, isLast: boolean, arena: Arena): Chore[] {
  return actionsOf(fighter.sheet)
    .filter((it) => isLast || it.ability.cost === 'free' || it.ability.cost === 'misc')
    .filter((it) => isTimely(fight, fighter, it, arena.rules))
    .map(
      (action): Chore =>
        (now) =>
          planAbilityInFight(now, fighter, action, arena),
    )
}

export function choreOf(
  fight: HaloFight,
  fighter: HaloFighter,
  action: Action | null,
  arena: Arena,
): Chore | null {
  const { rules } = arena
  const { id, sheet, seat } = fighter
  const attacks = action === 'melee' || action === 'ranged'
  const chores: Chore[] = [
    ...(['burning', 'prone'] as const)
      .filter((it) => hasStatus(sheet, it))
      .map(
        (it): Chore =>
          (now) =>
            planRemedy(now, id, it, rules),
      ),
    ...(seat?.role === 'passenger' && seesEnemy(fight, fighter, rules, DISMOUNTS_WITHIN)
      ? [(now: HaloFight) => planLeaving(now, id, rules)]
      : []),
    ...(attacks || !action
      ? handlings(fight, fighter, action === 'melee', rules).filter(() => action || !holdsBlade(fighter))
      : []),
    ...(attacks || !action ? abilities(fight, fighter, !action, arena) : []),
  ]
  return chores.find((it) => isAllowed(it(fight))) ?? null
}

const holdsBlade = ({ sheet }: HaloFighter): boolean =>
  inUse(sheet, 'weapon').some((it) => isMelee(it) && it.place === 'equipped')

/** It has a blade in hand, or no gun that it could fire or make ready. */
export function fightsByHand(fight: HaloFight, { id }: HaloFighter, rules: Rules): boolean {
  const attacker = armed(fight, id)
  const guns = inUse(attacker.sheet, 'weapon').filter((it) => !isMelee(it) && it.entry.category !== 'thrown')
  const isWarm = (weapon: Item<'weapon'>): boolean => stateOf(attacker.sheet, weapon).heat > 0
  return holdsBlade(attacker) || !guns.some((it) => isWarm(it) || canServe(attacker, it, rules))
}
