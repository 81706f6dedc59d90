// What is the same whoever plays a figure: its duties, and the end of the fight.
import { isAllowed } from '@/core/action/plan'
import type { Fight, Side } from '@/core/fight/fight'
import { victors } from '@/core/fight/fighters'
import type { Autoplay, Choice, FigureOf } from './game'
import { Outlook } from './outlook'
import { choicesAmong, type Ranking } from './strikes'
import type { Memory } from '@/core/echo/state'

/** Null while the fight goes on. */
export const winnersOf = <F extends Fight>(game: Autoplay<F>, fight: F): Side[] | null =>
  victors(fight, game.holdsField)

/** It changes whenever the figures may act afresh. */
export const momentOf = <F extends Fight>(game: Autoplay<F>, fight: F): string =>
  `${fight.round}/${game.phase?.(fight) ?? ''}`

/** Figures act one phase at a time, in the game's own order, and not each through its whole activation. */
export const isPhased = <F extends Fight>(game: Autoplay<F>, fight: F): boolean =>
  !['all', 'orders'].includes(game.stage(fight))

/** The same for every step of the activation that one figure leads. */
export const activationKey = <F extends Fight>(game: Autoplay<F>, fight: F, leaderId = ''): string =>
  `${momentOf(game, fight)}/${leaderId}`

/** How far one of ECHO's figures has got with its orders at this point of the round, if it has begun. */
export function progressOf<F extends Fight>(game: Autoplay<F>, fight: F, id: string): Memory['progress'] {
  const { progress } = fight.echo?.memories[id] ?? {}
  return progress?.at === momentOf(game, fight) ? progress : undefined
}

/** The user's figures that should act before one of ECHO's, unless they mean to do nothing. */
export function precedentsOf<F extends Fight>(
  game: Autoplay<F>,
  fight: F,
  { id }: FigureOf<F>,
): FigureOf<F>[] {
  const stage = game.stage(fight)
  const due = stage === 'all' ? [] : game.due(fight)
  const place = due.findIndex((it) => it.id === id)
  // Orders lie face down, and ECHO's show as soon as it draws.
  const first =
    stage === 'orders' ? due.filter((it) => game.lacksOrders?.(it)) : due.slice(0, Math.max(0, place))
  return first.filter(({ sideId }) => !fight.echo?.sideIds.includes(sideId))
}

/** The ways to meet the first duty of some figures, the best first. */
export function dutyOf<F extends Fight>(
  game: Autoplay<F>,
  fight: F,
  plays: (figure: FigureOf<F>) => boolean,
  rank: Ranking,
): { figure: FigureOf<F> | null; choices: [Choice<F>, ...Choice<F>[]] } | null {
  const duty = game.duty(fight, plays)
  if (!duty) return null
  const { figure, plan, strikes = [] } = duty
  const outlook = figure && strikes.length > 0 ? Outlook.of(game, fight, figure) : null
  const known = strikes.filter(({ target }) => outlook?.fight.fighters.includes(target))
  const blows = outlook ? [...choicesAmong(outlook, known, rank)] : []
  const plain: Choice<F> = { label: plan(fight).title, marks: [], plan }
  const [first, ...others] = [...blows, plain].filter((it) => isAllowed(it.plan(fight)))
  return first ? { figure, choices: [first, ...others] } : null
}
