import { withFighter } from '@/core/fight/fight'
import { begun, removeFighter } from '@/core/fight/setup'
import { fighterOf, fightReport, withFlow, withStatus, secretOverruling } from '@/core/fight/fighters'
import { planOpening } from '@/core/fight/start-and-end'
import { event } from '@/core/dice/log'
import { msg, type Label } from '@/core/i18n/message'
import { die, type Step } from '@/core/dice/step'
import { planned } from '@/core/action/plan'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import { withState } from '@/games/skirmish/rules/sheet'
import { PHASES, type Order, type Phase } from './charts'
import { canAct, inability, isEngaged, isFighting, isShocked, isSteady, isVehicle } from './figures'
import { groupsDue } from './morale'
import { waiting } from './sequence'
import {
  freshTurn,
  type SkirmishFight,
  type SkirmishFighter,
  type SkirmishMove,
  type SkirmishPlan,
} from './state'
import { explode, hurtCrew } from './vehicle-damage'
import { isShellWaiting, withImpact } from './map/blasts'

/** Morale looks back at how each figure began the turn. */
function remembered(fighter: SkirmishFighter): SkirmishFighter {
  const { status } = fighter
  return { ...fighter, status: { ...status, wasSteady: isSteady(fighter), wasHesitant: status.stress === 1 } }
}

export function planStart(fight: SkirmishFight): SkirmishPlan {
  return planOpening(fight, () => ({
    fight: begun({ ...fight, fighters: fight.fighters.map(remembered) }),
    reports: [fightReport([], msg('board.started'))],
  }))
}

export function planRemoval(fight: SkirmishFight, id: string): SkirmishPlan {
  const title = msg('fight.removeFighter')
  const contacts = fight.flow.contacts.filter((pair) => !pair.includes(id))
  return planned<SkirmishFight, SkirmishMove>(fight, title, {
    play: () => ({
      fight: withFlow(removeFighter(fight, id), { contacts }),
      reports: [fightReport([fighterOf(fight, id)], title)],
    }),
  })
}

function objectionsTo(fight: SkirmishFight, fighter: SkirmishFighter, order: Order | null): Label[] {
  if (order === null) return []
  const { id, name, status } = fighter
  return [
    ...inability(fighter),
    order === 'fire' &&
      !isVehicle(fighter) &&
      isEngaged(fight, id) &&
      msg('skirmish.unmet.engaged', { name }),
    order === 'fire' && status.speed > 0 && msg('skirmish.unmet.underWay', { name }),
    order !== 'move' && status.stress === 2 && msg('skirmish.unmet.fleeing', { name }),
  ].filter((label) => label !== false)
}

/** Those of them who can take an order; if none can, all of them. */
export function takersOf(
  fight: SkirmishFight,
  figures: readonly SkirmishFighter[],
  order: Order | null,
): readonly SkirmishFighter[] {
  const able = figures.filter((it) => objectionsTo(fight, it, order).length === 0)
  return able.length > 0 ? able : figures
}

/** Null takes their orders back. An order lies face down, so the log has it only if it was overruled. */
export function planOrder(
  fight: SkirmishFight,
  figures: readonly SkirmishFighter[],
  order: Order | null,
): SkirmishPlan {
  const title = msg('skirmish.phase.orders')
  const takers = takersOf(fight, figures, order)
  const unmet = takers.flatMap((it) => objectionsTo(fight, it, order))
  return planned<SkirmishFight, SkirmishMove>(fight, title, {
    unmet,
    play: () => ({
      fight: takers.reduce((next, { id }) => withStatus(next, id, { order }), fight),
      reports: secretOverruling(title, unmet),
    }),
  })
}

/** What would be left undone by going on. Holding fire or standing still is no oversight, but a vehicle under way must go on or brake. */
function leftUndone(fight: SkirmishFight): Label[] {
  const { phase, blasts } = fight.flow
  const unordered = fight.fighters.filter(
    (it) => canAct(it) && it.status.stress < 2 && !it.status.order,
  ).length
  const untested = phase === 'morale' ? groupsDue(fight).length : 0
  const coasting = phase === 'movement' ? waiting(fight).filter(({ status }) => status.speed > 0) : []
  return [
    blasts.length > 0 && msg('skirmish.undone.blast'),
    ...coasting.map(({ name }) => msg('skirmish.unmet.underWay', { name })),
    phase === 'orders' && unordered > 0 && msg('skirmish.undone.orders', { count: unordered }),
    untested > 0 && msg('skirmish.undone.morale', { count: untested }),
  ].filter((label) => label !== false)
}

function rested(fighter: SkirmishFighter): SkirmishFighter {
  const { status } = fighter
  const less = (turns: number): number => Math.max(0, turns - 1)
  const shocks = { shock: less(status.shock), crewShock: status.crewShock.map(less) }
  // A vehicle whose crew could not drive it, or that was held to fire, has come to a halt.
  const speed = status.moved === 0 && (status.order === 'fire' || !canAct(fighter)) ? 0 : status.speed
  return remembered({ ...fighter, status: { ...status, ...freshTurn(), ...shocks, speed } })
}

/** The sheet says when a vehicle catches fire. What the fire then does is ours. */
function* burn(fight: SkirmishFight, id: string, rules: Rules): Step<SkirmishMove> {
  const vehicle = fighterOf(fight, id)
  const { sheet, name } = vehicle
  const title = msg('skirmish.log.burns', { name })
  if (sheet.state.fire === 'catching') {
    const alight = withFighter(fight, id, { sheet: withState(sheet, { fire: 'burning' }) })
    const events = [event(msg('skirmish.log.bailOut'), 'house')]
    return { fight: withStatus(alight, id, { speed: 0 }), reports: [fightReport([vehicle], title, events)] }
  }
  const { value, source } = rules.tables['vehicle.fireExplodes']
  const face = yield* die(6, title)
  const after = face <= value ? explode(fight, id, rules) : yield* hurtCrew(fight, id, 6, 'house', rules)
  const report = fightReport([vehicle], title, [event(msg('skirmish.log.fireRoll', { face, value }), source)])
  return { fight: after.fight, reports: [report, ...after.reports] }
}

function* newTurn(before: SkirmishFight, rules: Rules): Step<SkirmishMove> {
  const round = before.round + 1
  const cleared = isShellWaiting(before) ? before : withImpact(before, null)
  let fight = withFlow(
    { ...cleared, round, fighters: before.fighters.map(rested) },
    { phase: 'orders', explosions: 0, deviation: null },
  )
  const reports = [fightReport([], msg('fight.round', { round }))]
  for (const fighter of before.fighters) {
    const { id, name, sheet } = fighter
    if (isFighting(fighter) && isShocked(fighter) && !isShocked(fighterOf(fight, id)))
      reports.push(fightReport([fighter], msg('skirmish.log.recovers', { name })))
    if (!isVehicle(fighter) || sheet.state.fire === 'none' || sheet.state.destroyed) continue
    const move = yield* burn(fight, id, rules)
    fight = move.fight
    reports.push(...move.reports)
  }
  return { fight, reports }
}

/** Going back to an earlier phase leaves nothing undone. */
export function planPhase(fight: SkirmishFight, phase: Phase): SkirmishPlan {
  const title = msg(`skirmish.phase.${phase}`)
  const unmet = PHASES.indexOf(phase) > PHASES.indexOf(fight.flow.phase) ? leftUndone(fight) : []
  return planned<SkirmishFight, SkirmishMove>(fight, title, {
    unmet,
    play: () => ({ fight: withFlow(fight, { phase }), reports: secretOverruling(title, unmet) }),
  })
}

/** After the last phase comes the next turn. */
export function planNextPhase(fight: SkirmishFight, rules: Rules): SkirmishPlan {
  const phase = PHASES[PHASES.indexOf(fight.flow.phase) + 1]
  if (phase) return planPhase(fight, phase)
  const title = msg('skirmish.fight.nextTurn')
  const unmet = leftUndone(fight)
  return planned<SkirmishFight, SkirmishMove>(fight, title, {
    unmet,
    *play() {
      const move = yield* newTurn(fight, rules)
      return { ...move, reports: [...secretOverruling(title, unmet), ...move.reports] }
    },
  })
}
