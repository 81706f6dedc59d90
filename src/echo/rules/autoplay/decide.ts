// ECHO's next step in a fight on a map. It keeps nothing but what the fight stores, so undo and a restart just work.
import { once } from 'es-toolkit/function'
import { followedBy, isAllowed, planned } from '@/core/action/plan'
import { isReach } from '@/core/echo/deck'
import { remembering, type Activation, type Echo } from '@/core/echo/state'
import type { Fight, Move } from '@/core/fight/fight'
import { msg } from '@/core/i18n/message'
import type { Mark } from '@/core/map/preview'
import { finish, inStepWith, underWay } from '@/echo/rules/activation'
import { planSweep, tableOf, type GameEcho } from '@/echo/rules/in-fight'
import { ordersOf } from '@/echo/rules/orders'
import { activationOf } from '@/echo/rules/queue'
import { isHero, type EchoFighter, type Table } from '@/echo/rules/table'
import { planCard, withinReach } from './cards'
import { allDone, FLIGHT, nextDeed, type Deed, type Order } from './deeds'
import type { Autoplay, Choice, FigureOf, Planner } from './game'
import { Outlook } from './outlook'
import { byPower } from './strikes'
import { activationKey, dutyOf, isPhased, momentOf, progressOf, winnersOf } from './turns'

const MOST_OTHERS = 7

export interface Decision<F extends Fight = Fight> {
  kind: 'card' | 'order' | 'duty' | 'pass'
  figure: FigureOf<F> | null
  /** The same for every step of one activation. */
  activation: string
  choice: Choice<F>
  /** What the user could have instead. */
  others(): Choice<F>[]
  /** Passes over the order. */
  skip?: Planner<F>
}

class Deliberation<F extends Fight> {
  private readonly rules: GameEcho<F>
  private readonly table: Table
  private readonly moment: string
  /** With the figures that were found to have nothing left to do. */
  private echo: Echo

  constructor(
    private readonly game: Autoplay<F>,
    private readonly fight: F,
    stored: Echo,
  ) {
    this.rules = game.echoOf(fight)
    this.table = tableOf(fight, this.rules)
    this.moment = momentOf(game, fight)
    this.echo = inStepWith(stored, this.table)
  }

  private own = (id: string): EchoFighter | undefined => this.table.figures.find((it) => it.id === id)

  private progressed = (id: string, count: number, echo = this.echo, quarryId?: string): Echo =>
    remembering(echo, id, { progress: { at: this.moment, count, ...(quarryId && { quarryId }) } })

  /** A group acts as one, except in a game of phases, where each member acts when its initiative comes. */
  private keyOf(id?: string): string {
    const isGrouped = !isPhased(this.game, this.fight)
    return activationKey(
      this.game,
      this.fight,
      (isGrouped && id && activationOf(this.echo, id)?.figureId) || id,
    )
  }

  private storing = (planner: Planner<F>, next: (after: Echo) => Echo): Planner<F> => {
    const { echo } = this
    return (fight) =>
      followedBy(planner(fight), (move) => ({ ...move, fight: { ...move.fight, echo: next(echo) } }))
  }

  duty(): Decision<F> | null {
    const duty = dutyOf(this.game, this.fight, ({ sideId }) => this.echo.sideIds.includes(sideId), byPower)
    if (!duty) return null
    const [choice, ...others] = duty.choices
    const { figure } = duty
    return {
      kind: 'duty',
      figure,
      activation: this.keyOf(figure?.id),
      choice,
      others: () => others.slice(-MOST_OTHERS),
    }
  }

  /** The friends who join at a group icon. The move made, the leader goes on to its next order. */
  private sweep(outlook: Outlook<F>, orders: readonly Order[], place: number): Deed<F> | null {
    const { echo, rules } = this
    const joining = withinReach(outlook, echo, orders[place]?.action ?? 'groupHalf').filter(
      ({ figure: { id } }) => !activationOf(echo, id) && this.own(id)?.able,
    )
    if (joining.length === 0) return null
    const ids = joining.map(({ figure }) => figure.id)
    return {
      label: msg('echo.does.group', { names: joining.map(({ name }) => name) }),
      marks: joining.map(({ at }): Mark => ({ kind: 'path', points: [outlook.at, at], tone: 'good' })),
      plan: (fight) => planSweep(fight, rules, echo, ids),
      done: place + 1,
    }
  }

  order(figure: FigureOf<F>, activation?: Activation): Decision<F> | null {
    const { game, fight, table } = this
    const { id } = figure
    const [outlook, own] = [Outlook.of(game, fight, figure), this.own(id)]
    const progress = progressOf(game, fight, id)
    const { count: done = 0, quarryId } = progress ?? {}
    if (!outlook || !own || done === FINISHED) return null
    const orders = activation
      ? ordersOf(this.echo, table, activation, own).map((it) => ({ ...it, quarryId }))
      : FLIGHT
    const icon = activation === underWay(this.echo) ? orders.findIndex((it) => isReach(it.action)) : -1
    const group = icon >= done ? this.sweep(outlook, orders, icon) : null
    const next = nextDeed(fight, outlook, orders, done, byPower, group ? icon : undefined)
    const decided = (choice: Choice<F>, others: () => Choice<F>[], past: number): Decision<F> => ({
      ...{ kind: 'order', figure, activation: this.keyOf(id), choice, others },
      skip: this.storing(passingOver, (echo) =>
        this.progressed(id, past >= allDone(orders) ? FINISHED : past, echo),
      ),
    })
    if (next) {
      const kept = (deed: Deed<F>): Choice<F> => ({
        ...deed,
        plan: this.storing(deed.plan, (echo) => this.progressed(id, deed.done, echo, deed.quarryId)),
      })
      const others = once(() => unlike(next.deed, next.others, (it) => isAllowed(it.plan(fight))).map(kept))
      return decided(kept(next.deed), others, next.past)
    }
    if (group) {
      const plan: Planner<F> = (now) =>
        followedBy(group.plan(now), ({ fight: after, reports }) => ({
          fight: { ...after, echo: this.progressed(id, group.done, after.echo) },
          reports,
        }))
      return decided({ ...group, plan }, () => [], group.done)
    }
    // A card that leads to nothing is shown all the same, so that the user can read it another way.
    if (!progress && activation?.figureId === id && !activation.done && game.stage(fight) === 'all') {
      const plan = this.storing(passingOver, (echo) => this.progressed(id, FINISHED, echo))
      return {
        ...decided({ label: msg('echo.does.nothing'), marks: [], plan }, () => [], FINISHED),
        skip: undefined,
      }
    }
    this.echo = this.progressed(id, FINISHED)
    return null
  }

  /** Heroes first, then the nearest to an opponent (ECHO 2.2). One whose card is drawn but unread comes before all. */
  card(figures: readonly FigureOf<F>[]): Decision<F> | null {
    const { game, fight, echo } = this
    const queue = figures
      .flatMap((figure) => {
        const [outlook, own] = [Outlook.of(game, fight, figure), this.own(figure.id)]
        if (!outlook || !own) return []
        const rank = underWay(echo)?.figureId === figure.id ? 0 : isHero(echo, own) ? 1 : 2
        return { outlook, own, rank, gap: outlook.opponents()[0]?.gap ?? 0 }
      })
      .sort((a, b) => a.rank - b.rank || a.gap - b.gap)
    const choiceOf = ({ outlook }: (typeof queue)[number]): Choice<F> => ({
      label: msg('echo.does.draw'),
      marks: [],
      plan: (now) => planCard(now, echo, outlook),
    })
    const first = queue.find(({ own }) => own.able)
    if (!first) return null
    const { figure } = first.outlook
    const others = (): Choice<F>[] =>
      queue
        .filter((it) => it !== first && it.own.able)
        .map((it) => ({ ...choiceOf(it), label: msg('echo.does.drawFor', { name: it.own.name }) }))
    return { kind: 'card', figure, activation: this.keyOf(figure.id), choice: choiceOf(first), others }
  }

  pass(): Decision<F> | null {
    const { game, fight, table } = this
    const holders = game.holders(fight)
    if (!holders.every((id) => this.echo.sideIds.includes(id))) return null
    const plan = this.storing(game.pass, (echo) => finish(echo, table))
    const { title, problem, unmet } = game.pass(fight)
    if (problem || unmet.length > 0) return null
    const activation = this.keyOf(underWay(this.echo)?.figureId)
    return {
      kind: 'pass',
      figure: null,
      activation,
      choice: { label: msg('echo.does.pass', { title }), marks: [], plan },
      others: () => [],
    }
  }

  /** The activations under way come first, in their order, unless the game's phases set another. */
  among(due: readonly FigureOf<F>[]): Decision<F> | null {
    const { game, fight } = this
    const own = due.filter(({ sideId }) => this.echo.sideIds.includes(sideId))
    const open = underWay(this.echo)
    const isLeader = ({ id }: FigureOf<F>): number => Number(id === open?.figureId)
    const undrawn: FigureOf<F>[] = []
    for (const figure of isPhased(game, fight) ? own : own.toSorted((a, b) => isLeader(b) - isLeader(a))) {
      const activation = activationOf(this.echo, figure.id)
      const flees = game.flight?.flees(figure)
      if (!flees && !activation?.row && !activation?.done) undrawn.push(figure)
      else {
        const decision = this.order(figure, flees ? undefined : activation)
        if (decision) return decision
      }
    }
    return this.card(undrawn)
  }
}

/** A count of orders that no row reaches. */
const FINISHED = 99

const passingOver = <F extends Fight>(fight: F): ReturnType<Planner<F>> =>
  planned<F, Move<F>>(fight, msg('echo.skip'), { play: () => ({ fight, reports: [] }) })

/** The first few that each bring a new target or a new weapon, rather than every pair of the two. */
function unlike<It extends Pick<Choice, 'traits'>>(
  chosen: It,
  all: Iterable<It>,
  isOpen: (it: It) => boolean,
): It[] {
  const seen = new Set(chosen.traits)
  const taken: It[] = []
  for (const it of all) {
    if (it.traits?.every((trait) => seen.has(trait)) || !isOpen(it)) continue
    for (const trait of it.traits ?? []) seen.add(trait)
    if (taken.push(it) === MOST_OTHERS) break
  }
  return taken
}

/** The next step of some of ECHO's figures, whose turn it must be. */
export const decideFor = <F extends Fight>(
  game: Autoplay<F>,
  fight: F,
  figures: readonly FigureOf<F>[],
): Decision<F> | null => (fight.echo ? new Deliberation(game, fight, fight.echo).among(figures) : null)

/** Null when the fight is decided, or waits for the user. */
export function decide<F extends Fight>(game: Autoplay<F>, fight: F): Decision<F> | null {
  if (!fight.echo || fight.phase !== 'running' || winnersOf(game, fight)) return null
  const deliberation = new Deliberation(game, fight, fight.echo)
  return deliberation.duty() ?? deliberation.among(game.due(fight)) ?? deliberation.pass()
}
