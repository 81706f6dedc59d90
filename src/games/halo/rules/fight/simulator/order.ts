import { run, type Dice } from '@/core/dice/step'
import { testDie } from '@/games/halo/rules/abilities/second-die'
import { secondDieOf } from '@/games/halo/rules/abilities/terms'
import { score } from '@/games/halo/rules/characteristics'
import {
  awaitingInitiative,
  groupOf,
  initiativeOf,
  precedence,
  rollInitiative,
} from '@/games/halo/rules/fight/initiative'
import type { Flow, HaloFight } from '@/games/halo/rules/fight/state'
import type { Rules } from '@/games/halo/rules/ruleset'

/** Gives a function that draws a fight's order of play. Usually nobody has a place yet, and one sort will do. */
export function orderDraw(fight: HaloFight, rules: Rules): (dice: Dice) => Flow {
  const { fighters, flow } = fight
  if (awaitingInitiative(fight).length === 0) return () => flow
  if (flow.order.length > 0 || fighters.some(({ status }) => status.initiative !== null))
    return (dice) => run(rollInitiative(fight, rules), dice).fight.flow

  const groups = fighters
    .filter((fighter) => groupOf(fight, fighter)[0] === fighter)
    .map((leader) => ({
      ids: groupOf(fight, leader).map(({ id }) => id),
      bonus: initiativeOf(leader, rules).value,
      second: secondDieOf(initiativeOf(leader, rules).terms),
      initiative: 0,
      agility: score(leader.sheet, 'agility').value,
      hero: leader.hero,
    }))
  return (dice) => {
    for (const group of groups)
      group.initiative =
        (group.second ? run(testDie('', group.second, null), dice).face : dice(20)) + group.bonus
    const order: string[] = []
    for (const { ids } of groups.toSorted((a, b) => precedence(b, a))) order.push(...ids)
    return { ...flow, order }
  }
}
