// From a figure's orders to the next thing that it does.
import { partition } from 'es-toolkit/array'
import { isAllowed, preview } from '@/core/action/plan'
import { isCombat, isPileAction, isReach, type Action } from '@/core/echo/deck'
import type { Fight } from '@/core/fight/fight'
import { fighterOf } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import { distance } from '@/core/map/plane'
import type { CardOrder } from '@/echo/rules/orders'
import type { Choice, Planner, Stage } from './game'
import { edgesOf, movesFor, type March } from './moves'
import { Outlook } from './outlook'
import { choicesAmong, meanHarm, strikesFor, type Ranking } from './strikes'

export type Order = Pick<CardOrder, 'action' | 'printed' | 'skipped'> &
  Pick<March, 'friendId'> & {
    /** Whom the figure has just gone for, and so strikes if it can (ECHO 3.2, 3.3). */
    quarryId?: string
  }

/** A choice, and how many of the figure's orders are behind it once that is made. */
export type Deed<F extends Fight> = Choice<F> & { done: number; quarryId?: string }

const isQualifier = (action?: Action): boolean => action === 'contact' || action === 'changeLevel'
const isMovement = (action: Action): boolean => !isCombat(action) && !isReach(action) && !isPileAction(action)

const GOALS: Partial<Record<Action, March['towards']>> = {
  killHero: 'hero',
  takeCover: 'cover',
  regroup: 'friend',
  objective: 'objective',
}

/** The movement at one place of the orders. "Contact!" and "Change level" qualify it, and alone they are an advance. */
function marchAt(orders: readonly Order[], place: number): { march: March; end: number } {
  const { action = 'advance', printed = action, friendId } = orders[place] ?? {}
  let end = place + 1
  while (isQualifier(orders[end]?.action)) end++
  const icons = orders.slice(place, end).flatMap((it) => (it.skipped ? [] : it.action))
  const sequel = orders[end]?.skipped === false ? orders[end]?.action : undefined
  const isCharge = (it: Action): boolean => it === 'charge' || it === 'killHero'
  const march: March = {
    towards: GOALS[isCharge(printed) ? printed : action] ?? 'opponent',
    pace: isCharge(action) ? 'charge' : action === 'run' ? 'run' : 'walk',
    intoContact: isCharge(printed) || sequel === 'melee',
    untilSight: icons.includes('contact'),
    changesLevel: icons.includes('changeLevel'),
    shootsNext: sequel === 'ranged',
    friendId,
  }
  return { march, end }
}

function suits(stage: Stage, action: Action): boolean {
  if (!isCombat(action)) return isMovement(action) && (stage === 'all' || stage === 'move')
  return stage === 'all' || stage === action
}

function* chore<F extends Fight>(
  outlook: Outlook<F>,
  planner: Planner<F> | null,
  done: number,
): Generator<Deed<F>> {
  const plan = planner?.(outlook.fight)
  if (planner && plan && isAllowed(plan)) yield { label: plan.title, marks: [], plan: planner, done }
}

/** It runs for an edge, and leaves by it in its next turn, which gives its leader a turn to rally it. */
function* flight<F extends Fight>(outlook: Outlook<F>, hasRun: boolean): Generator<Deed<F>> {
  const { game, fight, figure, geometry, at } = outlook
  if (!game.flight || !suits(game.stage(fight), 'run')) return
  const { leave } = game.flight
  if (!hasRun) {
    if (edgesOf(outlook).some((it) => distance(it.at, at) <= geometry.map.grid.size))
      yield { label: msg('echo.does.leave'), marks: [], plan: (now) => leave(now, figure), done: 1 }
    yield* chore(outlook, game.chore(fight, figure, 'run'), 0)
    for (const it of movesFor(outlook, { towards: 'edge', pace: 'run' }))
      yield { ...it, done: it.isPrelude ? 0 : 1 }
  }
  yield* chore(outlook, game.chore(fight, figure, null), 1)
}

function* forOrder<F extends Fight>(
  outlook: Outlook<F>,
  orders: readonly Order[],
  place: number,
  rank: Ranking,
): Generator<Deed<F>> {
  const { game, fight, figure } = outlook
  const { action = 'advance', quarryId } = orders[place] ?? {}
  yield* chore(outlook, game.chore(fight, figure, action), place)
  if (isCombat(action)) {
    // It attacks as often as its game allows, unless it must keep an action for a move.
    const repeats = !orders.slice(place).some((it) => !it.skipped && isMovement(it.action))
    const strikes = strikesFor(outlook, action)
    for (const some of partition(strikes, ({ target }) => action === 'melee' && target.id === quarryId))
      for (const it of choicesAmong(outlook, some, rank))
        yield { ...it, quarryId, done: repeats ? place : place + 1 }
    return
  }
  const { march, end } = marchAt(orders, place)
  for (const it of movesFor(outlook, march)) yield { ...it, done: it.isPrelude ? place : end }
}

/** Whatever its card says, a figure in contact strikes if it still may (house). */
function* lastly<F extends Fight>(outlook: Outlook<F>, done: number, rank: Ranking): Generator<Deed<F>> {
  const { game, fight, figure } = outlook
  if (suits(game.stage(fight), 'melee') && outlook.inContact().length > 0)
    for (const it of choicesAmong(outlook, strikesFor(outlook, 'melee'), rank)) yield { ...it, done }
  yield* chore(outlook, game.chore(fight, figure, null), done)
}

/** Past any order, and past what a figure does last. */
export const allDone = (orders: readonly Order[]): number => orders.length + 1

/** What is left for a figure to do, order by order, each with the count of orders that passes over it. */
function* tasksOf<F extends Fight>(
  outlook: Outlook<F>,
  orders: readonly Order[],
  done: number,
  rank: Ranking,
  upTo?: number,
): Generator<[past: number, deeds: Generator<Deed<F>>]> {
  const { game, fight, figure } = outlook
  const stage = game.stage(fight)
  if (done >= allDone(orders) || stage === 'orders' || !game.isFighting(figure)) return
  if (game.flight?.flees(figure)) return yield [allDone(orders), flight(outlook, done > 0)]
  for (const [place, { action, skipped }] of orders.slice(0, upTo).entries()) {
    const qualifies = isQualifier(action) && isMovement(orders[place - 1]?.action ?? 'melee')
    if (place >= done && !skipped && !qualifies && suits(stage, action))
      yield [place + 1, forOrder(outlook, orders, place, rank)]
  }
  if (upTo === undefined) yield [allDone(orders), lastly(outlook, orders.length, rank)]
}

export interface NextDeed<F extends Fight> {
  deed: Deed<F>
  /** The other ways to carry out the same order. */
  others: Iterable<Deed<F>>
  /** How many orders are behind the figure if it passes over this one. */
  past: number
}

/** The first deed that the real `fight` allows, from the order at `done`, and before the one at `upTo`. */
export function nextDeed<F extends Fight>(
  fight: F,
  outlook: Outlook<F>,
  orders: readonly Order[],
  done: number,
  rank: Ranking,
  upTo?: number,
): NextDeed<F> | null {
  for (const [past, others] of tasksOf(outlook, orders, done, rank, upTo))
    for (let it = others.next(); !it.done; it = others.next())
      if (isAllowed(it.value.plan(fight))) return { deed: it.value, others, past }
  return null
}

/** The orders of one who flees. */
export const FLIGHT: readonly Order[] = [{ action: 'run', printed: 'run', skipped: false }]

/** What some orders promise: the harm of the attack that they lead to, and a little for each that can be carried out. */
export function promiseOf<F extends Fight>(
  start: Outlook<F>,
  orders: readonly Order[],
  rank: Ranking,
): number {
  const { game, figure } = start
  const staged = game.rehearsal?.(start.fight, figure)
  let outlook = staged ? Outlook.of(game, staged, fighterOf(staged, figure.id)) : start
  let promise = 0
  for (const [place, { action, skipped }] of orders.entries()) {
    if (!outlook || skipped || isQualifier(action) || isReach(action) || isPileAction(action)) continue
    if (isCombat(action)) {
      const [best] = rank(strikesFor(outlook, action)).filter(
        ({ target }) => action !== 'melee' || outlook?.inContact().some((it) => it.figure.id === target.id),
      )
      promise += best ? 1 + meanHarm(best) : 0
      continue
    }
    const move = movesFor(outlook, marchAt(orders, place).march).next()
    if (move.done) continue
    const { fight }: { fight: F } = preview(move.value.plan(outlook.fight))
    outlook = Outlook.of(game, fight, fighterOf(fight, figure.id))
    promise += 0.1
  }
  return promise
}
