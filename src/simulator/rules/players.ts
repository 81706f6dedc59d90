// Who decides for a side in a simulated fight.
import { minBy } from 'es-toolkit/array'
import { planned } from '@/core/action/plan'
import type { Echo } from '@/core/echo/state'
import type { Fight, FightPlan, Move } from '@/core/fight/fight'
import { fighterOf } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import { decideFor } from '@/echo/rules/autoplay/decide'
import { FLIGHT, nextDeed, type Order } from '@/echo/rules/autoplay/deeds'
import type { Autoplay, Choice, FigureOf } from '@/echo/rules/autoplay/game'
import { Outlook } from '@/echo/rules/autoplay/outlook'
import { byMeanHarm } from '@/echo/rules/autoplay/strikes'
import { isPhased, momentOf } from '@/echo/rules/autoplay/turns'
import type { Tactic } from './scenario'
import { ordersBy } from './tactics'

/** One step of a fight, about to be carried out on its plan's basis. */
export interface Turn<F extends Fight> {
  figure: FigureOf<F> | null
  choice: Omit<Choice<F>, 'plan'>
  plan: FightPlan<F>
}

export interface Player<F extends Fight> {
  /** Null once these figures have nothing more to do for now. */
  next(fight: F, figures: readonly FigureOf<F>[]): Turn<F> | null
  /** Hears what its step led to, and gives the fight to go on with. */
  after?(fight: F): F
}

/** It keeps its own game of ECHO, so that two sides can have two decks. */
export function deckPlayer<F extends Fight>(game: Autoplay<F>, start: Echo): Player<F> {
  let echo = start
  return {
    next(bare, figures) {
      const fight = { ...bare, echo }
      const decision = decideFor(game, fight, figures)
      return decision && { ...decision, plan: decision.choice.plan(fight) }
    },
    after(fight) {
      echo = fight.echo ?? echo
      return { ...fight, echo: undefined }
    },
  }
}

export class TacticPlayer<F extends Fight> implements Player<F> {
  private readonly orders = new Map<string, { round: number; orders: readonly Order[] }>()
  private progress = new Map<string, number>()
  private moment = ''
  private actingId: string | undefined

  constructor(
    private readonly game: Autoplay<F>,
    private readonly tactic: Tactic,
  ) {}

  next(fight: F, figures: readonly FigureOf<F>[]): Turn<F> | null {
    const { game } = this
    const moment = momentOf(game, fight)
    if (moment !== this.moment) [this.moment, this.progress] = [moment, new Map()]
    for (;;) {
      const left = figures.filter(({ id }) => this.progress.get(id) !== Infinity)
      const figure = isPhased(game, fight)
        ? left[0]
        : (left.find(({ id }) => id === this.actingId) ?? this.foremost(fight, left))
      if (!figure) return null
      this.actingId = figure.id
      const turn = this.turnOf(fight, figure)
      if (turn) return turn
      this.progress.set(figure.id, Infinity)
    }
  }

  /** The nearest to an opponent goes first, and so does not stand in the others' way. */
  private foremost(fight: F, figures: readonly FigureOf<F>[]): FigureOf<F> | undefined {
    if (figures.length < 2 || this.game.stage(fight) === 'orders') return figures[0]
    return minBy(figures, (it) => Outlook.of(this.game, fight, it)?.opponents()[0]?.gap ?? 0)
  }

  private ordersOf(fight: F, figure: FigureOf<F>, now: Outlook<F> | null): readonly Order[] {
    const { game } = this
    const known = this.orders.get(figure.id)
    if (game.flight?.flees(figure)) return FLIGHT
    if (known?.round === fight.round) return known.orders
    const staged = game.rehearsal?.(fight, figure)
    const outlook = staged ? Outlook.of(game, staged, fighterOf(staged, figure.id)) : now
    const orders = outlook ? ordersBy(this.tactic, outlook) : []
    this.orders.set(figure.id, { round: fight.round, orders })
    return orders
  }

  private turnOf(fight: F, figure: FigureOf<F>): Turn<F> | null {
    const { game } = this
    const outlook = Outlook.of(game, fight, figure)
    const orders = this.ordersOf(fight, figure, outlook)
    if (game.stage(fight) === 'orders') {
      this.progress.set(figure.id, Infinity)
      const label = msg('simulator.takesOrder')
      const play = (): Move<F> => ({
        fight: game.echoOf(fight).obey?.(fight, figure.id, orders) ?? fight,
        reports: [],
      })
      return { figure, choice: { label, marks: [] }, plan: planned(fight, label, { play }) }
    }
    const next = outlook && nextDeed(fight, outlook, orders, this.progress.get(figure.id) ?? 0, byMeanHarm)
    if (!next) return null
    this.progress.set(figure.id, next.deed.done)
    return { figure, choice: next.deed, plan: next.deed.plan(fight) }
  }
}
