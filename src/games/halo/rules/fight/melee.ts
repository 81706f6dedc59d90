import { withFighter } from '@/core/fight/fight'
import { areEnemies, fighterOf, fightersOf, withFlow } from '@/core/fight/fighters'
import { msg, type Label } from '@/core/i18n/message'
import { withoutStatus } from '@/games/halo/rules/play/conditions'
import type { Rules } from '@/games/halo/rules/ruleset'
import { isFighting } from './figures'
import type { HaloFight, HaloFighter } from './state'
import { isOnFoot } from './vehicles/crew'

export function meleeOf({ flow }: HaloFight, id: string): string[] | undefined {
  return flow.melees.find((melee) => melee.includes(id))
}

/** The enemies in a figure's melee who are still fighting. */
export function opponentsOf(fight: HaloFight, id: string, rules: Rules): HaloFighter[] {
  const melee = meleeOf(fight, id)
  if (!melee) return []
  const fighter = fighterOf(fight, id)
  return fightersOf(fight, melee).filter((it) => areEnemies(fight, fighter, it) && isFighting(it, rules))
}

export function isEngaged(fight: HaloFight, id: string, rules: Rules): boolean {
  return opponentsOf(fight, id, rules).length > 0
}

export function areEngaged(fight: HaloFight, a: string, b: string): boolean {
  return a !== b && (meleeOf(fight, a)?.includes(b) ?? false)
}

/** An engagement takes two figures who are aware of each other (I.4.6). */
export function engageUnmet(...pair: [HaloFighter, HaloFighter]): Label[] {
  return pair.flatMap((it) => [
    ...(it.status.aware ? [] : [msg('halo.tracker.obstacle.unaware', { name: it.name })]),
    ...(isOnFoot(it) ? [] : [msg('halo.vehicle.notOnFoot', { name: it.name })]),
  ])
}

/** Puts two figures in one melee, with all those whom either was fighting. A new melee is resolved last. */
export function engage(fight: HaloFight, a: string, b: string): HaloFight {
  if (a === b || areEngaged(fight, a, b)) return fight
  const { melees } = fight.flow
  const joined = melees.filter((melee) => melee.includes(a) || melee.includes(b))
  const merged = [...new Set([...joined.flat(), a, b])]
  if (joined.length === 0) return withFlow(fight, { melees: [...melees, merged] })
  const kept = melees.filter((melee) => melee !== joined[1])
  return withFlow(fight, { melees: kept.map((melee) => (melee === joined[0] ? merged : melee)) })
}

export function release(fight: HaloFight, id: string): HaloFight {
  const { sheet, status } = fighterOf(fight, id)
  return withFighter(fight, id, {
    sheet: withoutStatus(sheet, 'grabbed'),
    status: { ...status, heldBy: null },
  })
}

/** A hold ends with the melee between the two (H113). */
function withMelees(start: HaloFight, melees: string[][]): HaloFight {
  const fight = withFlow(start, { melees })
  return fight.fighters
    .filter(({ id, status: { heldBy } }) => heldBy !== null && !areEngaged(fight, id, heldBy))
    .reduce((freed, { id }) => release(freed, id), fight)
}

export function endMelees(fight: HaloFight): HaloFight {
  return withMelees(fight, [])
}

function keepInMelees(fight: HaloFight, stays: (fighter: HaloFighter) => boolean): HaloFight {
  if (fight.flow.melees.length === 0) return fight
  const melees = fight.flow.melees
    .map((melee) => fightersOf(fight, melee).filter(stays))
    .filter(([first, ...others]) => first && others.some((other) => areEnemies(fight, first, other)))
    .map((melee) => melee.map(({ id }) => id))
  return withMelees(fight, melees)
}

export function disengage(fight: HaloFight, id: string): HaloFight {
  return keepInMelees(fight, (it) => it.id !== id)
}

/** The fallen leave their melee, which ends when no enemies are left in it. */
export function settleMelees(fight: HaloFight, rules: Rules): HaloFight {
  return keepInMelees(fight, (it) => isFighting(it, rules))
}

/** The GM says which melee comes first (I.4.6). */
export function resolveFirst(fight: HaloFight, id: string): HaloFight {
  const first = meleeOf(fight, id)
  if (!first) return fight
  return withFlow(fight, { melees: [first, ...fight.flow.melees.filter((melee) => melee !== first)] })
}

/** A defender gets one counter-action against each attacker in a turn, however often it is struck (H14). */
export function openCounter(fight: HaloFight, attackerId: string, defenderId: string): HaloFight {
  const { counters, current } = fight.flow
  const isOpen = counters.some((it) => it.attackerId === attackerId && it.defenderId === defenderId)
  if (isOpen || !current.includes(attackerId) || !areEngaged(fight, attackerId, defenderId)) return fight
  return withFlow(fight, { counters: [...counters, { attackerId, defenderId, used: false }] })
}

/** The counter-actions still to be played, by defenders who survived against attackers still there. */
export function owedCounters(fight: HaloFight, rules: Rules): { defenderId: string; attackerId: string }[] {
  return fight.flow.counters.filter(
    ({ used, defenderId, attackerId }) =>
      !used && fightersOf(fight, [defenderId, attackerId]).filter((it) => isFighting(it, rules)).length === 2,
  )
}
