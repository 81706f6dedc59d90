import { difference, union } from 'es-toolkit/array'
import { fighterOf } from '@/core/fight/fighters'
import { lineOfFire } from '@/games/halo/rules/fight/map/line-of-fire'
import { areEngaged, isEngaged } from '@/games/halo/rules/fight/melee'
import type { HaloFight } from '@/games/halo/rules/fight/state'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Circumstance, DeclaredAttack } from './attack'
import { minimumRangeTicks } from './exchange'
import { isOnTheMove } from '@/games/halo/rules/fight/vehicles/crew'
import { armed } from '@/games/halo/rules/fight/vehicles/mounted'

/** What the turn, the melees and the map say of an attack, without asking the GM (H121). */
export function evidentCircumstances(fight: HaloFight, order: DeclaredAttack, rules: Rules): Circumstance[] {
  const { attackerId, targetId } = order
  const line = lineOfFire(fight, order, rules)
  const found = [...(line?.circumstances ?? [])]
  if (areEngaged(fight, attackerId, targetId)) return found
  if (isOnTheMove(fight, fighterOf(fight, attackerId))) found.push('moving')
  if (line?.atGround) return found
  if (isEngaged(fight, targetId, rules)) found.push('intoMelee')
  else if (isOnTheMove(fight, fighterOf(fight, targetId))) found.push('movingTarget')
  return found
}

/** The others end with the round, as everybody moves on. */
const LASTING: readonly Circumstance[] = ['longRange', 'smallTarget', 'largeTarget']
/** On a map these are measured afresh each time. */
const MEASURED: readonly Circumstance[] = ['longRange', 'fromBehind', 'charge']

/** Those, and what the GM added to the last attack on the same target. */
export function usualCircumstances(fight: HaloFight, order: DeclaredAttack, rules: Rules): Circumstance[] {
  const { attackerId, targetId } = order
  const { last } = fighterOf(fight, attackerId).status
  const stated =
    last?.targetId === targetId && !areEngaged(fight, attackerId, targetId) ? last.circumstances : []
  const kept = stated.filter((it) => last?.round === fight.round || LASTING.includes(it))
  const isMeasured = kept.length > 0 && lineOfFire(fight, order, rules) !== null
  return union(evidentCircumstances(fight, order, rules), isMeasured ? difference(kept, MEASURED) : kept)
}

/** What an order adds to the circumstances that the fight shows. */
export function statedBy(fight: HaloFight, order: DeclaredAttack, rules: Rules): Circumstance[] {
  const { circumstances = usualCircumstances(fight, order, rules) } = order
  return difference(circumstances, evidentCircumstances(fight, order, rules))
}

/** The situational terms of the weapon's check that the map vouches for. */
export function evidentTicks(fight: HaloFight, order: DeclaredAttack, rules: Rules): number[] {
  if (!lineOfFire(fight, order, rules)?.tooClose) return []
  return minimumRangeTicks({ sheet: armed(fight, order.attackerId).sheet, rules }, order)
}
