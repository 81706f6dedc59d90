import { withFighter, type FightReport } from '@/core/fight/fight'
import {
  about,
  fightersOf,
  findFighter,
  fightReport,
  victors,
  withFlow,
  withStatus,
} from '@/core/fight/fighters'
import { begun } from '@/core/fight/setup'
import { event } from '@/core/dice/log'
import { msg } from '@/core/i18n/message'
import { withMapInPlay } from '@/core/map/placement'
import type { Step } from '@/core/dice/step'
import { rechargeSpares } from '@/games/halo/rules/energy-shields'
import { placeHandicap, setShieldPoints, vitalState, type Outcome } from '@/games/halo/rules/health'
import { unlockWeapons } from '@/games/halo/rules/play/firing'
import { reportOf } from '@/games/halo/rules/play/harm'
import { regainUses } from '@/games/halo/rules/play/regain'
import { passTurn } from '@/games/halo/rules/play/time'
import { shieldPoints } from '@/games/halo/rules/pools'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Sheet } from '@/games/halo/rules/sheet'
import { isMove } from './budget'
import { isFighting } from './figures'
import { rollInitiative } from './initiative'
import { engageInContact } from './map/contact'
import { endMelees, meleeOf, settleMelees } from './melee'
import { playOrder, type Arena, type HaloFight, type HaloFighter, type HaloMove, type Status } from './state'
import { isInert, moverOf, steeredBy, takesTurns } from './vehicles/crew'
import { clearWrecks } from './vehicles/wreck'

const FRESH_TURN = { actions: [], speed: null, secondShot: null } satisfies Partial<Status>

function everyStatus(fight: HaloFight, change: (status: Status) => Status): HaloFight {
  const fighters = fight.fighters.map((it) => {
    const status = change(it.status)
    return status === it.status ? it : { ...it, status }
  })
  return { ...fight, fighters }
}

/** Most turns begin with nothing to keep track of. */
export function needsUpkeep({ state }: Sheet): boolean {
  if (state.dead) return false
  const isWarm = Object.values(state.items).some((it) => it.heat > 0 || it.firedThisTurn)
  return isWarm || state.bleeds > 0 || state.conditions.length > 0 || Object.keys(state.uses).length > 0
}

/** Bleeding, burning, conditions and cooling; then the handicap of any threshold that this crossed (H103). */
export function* upkeep({ sheet: before, hero }: HaloFighter, { rules, level, newId }: Arena): Step<Outcome> {
  if (!needsUpkeep(before)) return { sheet: before, events: [] }
  let outcome = passTurn({ sheet: before, rules }, { hero, level })
  for (const threshold of outcome.sheet.state.unplacedHandicaps) {
    if (outcome.sheet.state.dead || before.state.unplacedHandicaps.includes(threshold)) continue
    const { sheet, events } = yield* placeHandicap(outcome.sheet, threshold, null, newId)
    outcome = { sheet, events: [...outcome.events, ...events] }
  }
  return outcome
}

/** Whose turn comes next in this round: a figure, with the minions of its group that stand as it does. */
export function upNext(fight: HaloFight): HaloFighter[] {
  const { played } = fight.flow
  const next: HaloFighter[] = []
  for (const id of playOrder(fight)) {
    const fighter = played.includes(id) ? undefined : findFighter(fight, id)
    if (!fighter) continue
    if (fighter.groupId === null && next.length === 0) return [fighter]
    const first = next[0] ?? fighter
    if (fighter.groupId === first.groupId && meleeOf(fight, id) === meleeOf(fight, first.id))
      next.push(fighter)
  }
  return next
}

export const awaitsTurn = ({ phase, flow }: HaloFight, id: string): boolean =>
  phase === 'running' && !flow.current.includes(id)

function newRound(fight: HaloFight): HaloMove {
  const reports: FightReport[] = []
  const rested = everyStatus(fight, (status) =>
    status.surprised || status.reacted
      ? {
          ...status,
          reacted: false,
          extraReactions: 0,
          surprised: false,
          aware: status.aware || status.surprised,
        }
      : status,
  )
  const fighters = rested.fighters.map((it) => {
    const { sheet, events } = unlockWeapons(it)
    if (events.length > 0 && !sheet.state.dead)
      reports.push(fightReport([it], msg('halo.tracker.upkeep'), events))
    return sheet === it.sheet ? it : { ...it, sheet }
  })
  return { fight: withFlow({ ...rested, fighters, round: fight.round + 1 }, { played: [] }), reports }
}

/** A vehicle's move lasts until its driver's next turn, whenever its own comes. */
function freshTurn(fight: HaloFight, fighter: HaloFighter): HaloFight {
  const { id, status } = fighter
  if (moverOf(fight, fighter) !== fighter)
    return withStatus(fight, id, { actions: status.actions.filter(isMove), secondShot: null })
  return [id, steeredBy(fight, fighter).id].reduce((so, it) => withStatus(so, it, FRESH_TURN), fight)
}

/** Opens the turn of some figures. Those who can play it join `current`. */
function* openTurn(start: HaloFight, figures: readonly HaloFighter[], arena: Arena): Step<HaloMove> {
  let fight = start
  const reports: FightReport[] = []
  const current = [...fight.flow.current]
  const surprised: HaloFighter[] = []
  for (const fighter of figures) {
    const { id, status } = fighter
    const outcome = yield* upkeep(fighter, arena)
    const opened = { ...fighter, sheet: outcome.sheet }
    fight = withFighter(fight, id, { sheet: outcome.sheet })
    fight = freshTurn(fight, fighter)
    if (outcome.events.length > 0)
      reports.push(about([fighter], reportOf(msg('halo.tracker.upkeep'), fighter.sheet, outcome)))
    if (!isFighting(opened, arena.rules) || !takesTurns(fight, opened)) continue
    if (status.surprised) surprised.push(fighter)
    else current.push(id)
  }
  // The hidden are told apart, or the players would lose the whole entry with them.
  for (const hidden of [false, true]) {
    const some = surprised.filter((it) => it.hidden === hidden)
    if (some.length === 0) continue
    const skipped = event(msg('halo.tracker.event.surprised', { count: some.length }), 'book:I.4.2')
    reports.push(fightReport(some, msg('halo.tracker.surprised'), [skipped]))
  }
  const played = [...fight.flow.played, ...figures.map(({ id }) => id)]
  return { fight: withFlow(fight, { current, played }), reports }
}

/** Figures whose turn has not come take it now, with whoever is playing, and not again in this round. */
export function joinTurn(fight: HaloFight, ids: readonly string[], arena: Arena): Step<HaloMove> {
  const fresh = ids.filter((id) => !fight.flow.played.includes(id))
  return openTurn(fight, fightersOf(fight, fresh), arena)
}

/**
 * Ends the turn and begins the next that somebody can play. Those passed over on the way still bleed and burn.
 * It stops on nobody's turn if that decides the fight, since time then no longer passes in turns (I.4.2), or if a
 * whole round goes by in which nobody can act.
 */
export function* nextTurn(start: HaloFight, arena: Arena): Step<HaloMove> {
  const { rules } = arena
  const joined = yield* rollInitiative(start, rules)
  const reports: FightReport[] = [...joined.reports]
  let fight = withFlow(joined.fight, { current: [], counters: [] })
  if (fight.map?.blast) fight = withMapInPlay(fight, { blast: undefined })
  // Hidden figures do not count, or the players could tell from the next turn that one is left.
  const isDecided = (it: HaloFight): boolean =>
    victors(it, (fighter) => !fighter.hidden && !isInert(fighter) && isFighting(fighter, rules)) !== null
  const wasDecided = isDecided(start)
  for (;;) {
    const cleared = yield* clearWrecks(fight, arena)
    reports.push(...cleared.reports)
    fight = settleMelees(cleared.fight, rules)
    if (!wasDecided && isDecided(fight)) return { fight, reports }
    const next = upNext(fight)
    if (next.length === 0) {
      if (fight.round > start.round) return { fight, reports }
      const renewed = newRound(fight)
      // Those who were surprised now notice whoever stands beside them.
      fight = fight.round === 1 ? engageInContact(renewed.fight, rules) : renewed.fight
      reports.push(...renewed.reports)
      continue
    }
    const opened = yield* openTurn(fight, next, arena)
    fight = opened.fight
    reports.push(...opened.reports.map((it) => ({ ...it, round: fight.round })))
    if (fight.flow.current.length > 0) return { fight, reports }
  }
}

/** A surprised figure does not see the first round's attacks coming (H105). */
export function setSurprised(fight: HaloFight, ids: readonly string[], surprised: boolean): HaloFight {
  return ids.reduce((next, id) => withStatus(next, id, { surprised, aware: !surprised }), fight)
}

export const setCover = (fight: HaloFight, ids: readonly string[], cover: Status['cover']): HaloFight =>
  ids.reduce((next, id) => withStatus(next, id, { cover }), fight)

/** Rolls initiative and begins the first turn (I.4.2). */
export function* startFight(prepared: HaloFight, arena: Arena): Step<HaloMove> {
  const fight = everyStatus(prepared, (status) => (status.surprised ? { ...status, aware: false } : status))
  return yield* nextTurn(engageInContact(begun(fight), arena.rules), arena)
}

/** The living get their PB back (I.3.3) and their uses for a fight, and the fight goes to its review. */
export function endFight(fight: HaloFight, rules: Rules): HaloMove {
  const reports: FightReport[] = []
  const fighters = fight.fighters.map((fighter) => {
    if (vitalState({ sheet: fighter.sheet, rules }) === 'dead') return fighter
    const regained = regainUses(fighter.sheet, 'fight')
    if (regained.events.length > 0)
      reports.push(fightReport([fighter], msg('halo.field.abilities'), regained.events))
    const subject = { sheet: rechargeSpares(regained.sheet), rules }
    const { current, max } = shieldPoints(subject)
    if (current === max.value) return { ...fighter, sheet: subject.sheet }
    const refilled = event(msg('halo.tracker.event.shieldRefilled', { points: max.value }), 'book:I.3.3')
    reports.push(fightReport([fighter], msg('halo.tracker.shieldRefills'), [refilled]))
    return { ...fighter, sheet: setShieldPoints(subject, max.value) }
  })
  return {
    fight: endMelees(withFlow({ ...fight, fighters, phase: 'review' }, { current: [], counters: [] })),
    reports: [...reports, fightReport([], msg('halo.tracker.ended'))],
  }
}
