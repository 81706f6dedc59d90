// What the GM does to a fight as a whole.
import { planned } from '@/core/action/plan'
import type { Step } from '@/core/dice/step'
import { fighterOf, fightersOf, withFlow } from '@/core/fight/fighters'
import { removeFighter } from '@/core/fight/setup'
import { occupantsOf } from '@/core/fight/seats'
import { msg, type Label } from '@/core/i18n/message'
import { isVehicle } from '@/games/halo/rules/machines'
import { withdraw } from './actions'
import { rollInitiative } from './initiative'
import { loot } from './loot'
import { disengage } from './melee'
import type { Arena, FightingPlan, HaloFight, HaloMove, Status } from './state'
import { endFight, nextTurn, startFight } from './turns'
import { putOut } from './vehicles/boarding'

/** Its first entry in the log may be about anyone, so the undo history names nobody. */
function ofWholeFight(
  fight: HaloFight,
  phase: HaloFight['phase'],
  title: Label,
  play: FightingPlan['play'],
): FightingPlan {
  return planned(fight, title, {
    undoLabel: title,
    problem: fight.phase === phase ? null : msg('action.stale'),
    play,
  })
}

export const planStart = (fight: HaloFight, arena: Arena): FightingPlan =>
  ofWholeFight(fight, 'prepared', msg('halo.tracker.start'), () => startFight(fight, arena))

export const planNextTurn = (fight: HaloFight, arena: Arena): FightingPlan =>
  ofWholeFight(fight, 'running', msg('halo.tracker.next'), () => nextTurn(fight, arena))

export const planInitiative = (fight: HaloFight, { rules }: Arena): FightingPlan =>
  ofWholeFight(fight, 'running', msg('halo.initiative'), () => rollInitiative(fight, rules))

export const planEnd = (fight: HaloFight, { rules }: Arena): FightingPlan =>
  ofWholeFight(fight, 'running', msg('halo.tracker.ended'), () => endFight(fight, rules))

/** If the turn was the figure's alone, the next one begins. */
export function planRemoval(fight: HaloFight, id: string, arena: Arena): FightingPlan {
  const { name } = fighterOf(fight, id)
  const title = msg('history.removed', { name: name || msg('character.unnamed') })
  function* play(): Step<HaloMove> {
    const { order, current, played, counters } = fight.flow
    const others = (ids: string[]): string[] => ids.filter((it) => it !== id)
    const without = withFlow(removeFighter(disengage(fight, id), id), {
      ...{ order: others(order), current: others(current), played: others(played) },
      counters: counters.filter(({ attackerId, defenderId }) => attackerId !== id && defenderId !== id),
    })
    const isTurnOver = current.includes(id) && current.length === 1
    return isTurnOver ? yield* nextTurn(without, arena) : { fight: without, reports: [] }
  }
  return { ...ofWholeFight(fight, 'running', title, play), offersUndo: true }
}

/** A vehicle leaves the field and comes back with its occupants. One who leaves alone gets out first. */
export function planWithdrawal(
  fight: HaloFight,
  ids: readonly string[],
  how: Status['withdrawn'],
  title: Label,
): FightingPlan {
  const figures = fightersOf(fight, ids)
  const isBarred = how === 'surrendered' && figures.some(({ sheet }) => isVehicle(sheet))
  function play(): HaloMove {
    const carried = ids.flatMap((id) => occupantsOf(fight, id)).map(({ id }) => id)
    const alone = figures.filter(({ id, seat }) => how !== null && seat && !carried.includes(id))
    return withdraw(
      alone.reduce((so, { id }) => putOut(so, id), fight),
      [...new Set([...ids, ...carried])],
      how,
    )
  }
  return planned(fight, title, { problem: isBarred ? msg('halo.vehicle.cannotSurrender') : null, play })
}

export function planLoot(
  fight: HaloFight,
  id: string,
  fromId: string,
  uids: readonly string[],
  { newId }: Arena,
): FightingPlan {
  return planned(fight, msg('halo.tracker.loot'), { play: () => loot(fight, id, fromId, uids, newId) })
}
