import { planned } from '@/core/action/plan'
import { msg } from '@/core/i18n/message'
import type { Fight, FightPlan, Move } from './fight'
import { fightReport } from './fighters'

/** `play` is how its game opens the first round. */
export function planOpening<F extends Fight>(fight: F, play: () => Move<F>): FightPlan<F> {
  const isOpposed = new Set(fight.fighters.map(({ sideId }) => sideId)).size > 1
  return planned(fight, msg('board.started'), {
    problem: isOpposed ? null : msg('board.needsTwoSides'),
    play,
  })
}

/** Opens the review. */
export function planEnding<F extends Fight>(fight: F): FightPlan<F> {
  const title = msg('board.ended')
  return planned<F, Move<F>>(fight, title, {
    play: () => ({ fight: { ...fight, phase: 'review' }, reports: [fightReport([], title)] }),
  })
}
