// What is the same whoever plays a figure: its duties, and the end of the fight.
import { isAllowed } from '@/core/action/plan'
import type { Fight, Side } from '@/core/fight/fight'
import { victors } from '@/core/fight/fighters'
import type { Autoplay, Choice, FigureOf } from './game'
import { Outlook } from './outlook'
import { choicesAmong, type Ranking } from './strikes'

/** Null while the fight goes on. */
export const winnersOf = <F extends Fight>(game: Autoplay<F>, fight: F): Side[] | null =>
  victors(fight, game.holdsField)

/** It changes whenever the figures may act afresh. */
export const momentOf = <F extends Fight>(game: Autoplay<F>, fight: F): string =>
  `${fight.round}/${game.phase?.(fight) ?? ''}`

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
  const blows = outlook ? [...choicesAmong(outlook, strikes, rank)] : []
  const plain: Choice<F> = { label: plan(fight).title, marks: [], plan }
  const [first, ...others] = [...blows, plain].filter((it) => isAllowed(it.plan(fight)))
  return first ? { figure, choices: [first, ...others] } : null
}
