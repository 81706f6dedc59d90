import { isAllowed } from '@/core/action/plan'
import type { Fight } from '@/core/fight/fight'
import { decide } from '@/echo/rules/autoplay/decide'
import type { Autoplay, FigureOf } from '@/echo/rules/autoplay/game'
import { byMeanHarm } from '@/echo/rules/autoplay/strikes'
import { dutyOf } from '@/echo/rules/autoplay/turns'
import { TacticPlayer, type Player, type Turn } from './players'

/** After so many rounds in which nobody moved or attacked, nobody ever will. A stun wears off before that. */
const STALLED_ROUNDS = 5

/** Says whose step comes next, and passes the turn when nobody has one. */
export class Referee<F extends Fight> {
  private readonly idle = new Set<string>()
  /** The last round in which anybody did anything. */
  private livelyRound = Infinity

  constructor(
    private readonly game: Autoplay<F>,
    private readonly camps: { sideIds: string[]; player: Player<F> }[],
  ) {}

  private playerOf = ({ sideId }: FigureOf<F>): Player<F> | undefined =>
    this.camps.find(({ sideIds }) => sideIds.includes(sideId))?.player

  /** Null once nothing more can happen. */
  next(fight: F): (Turn<F> & { player?: Player<F> }) | null {
    const { game } = this
    const plain = (plan: Turn<F>['plan']): Turn<F> => ({
      figure: null,
      choice: { label: plan.title, marks: [] },
      plan,
    })
    if (fight.phase === 'prepared') return plain(game.start(fight))
    this.livelyRound = Math.min(this.livelyRound, fight.round)
    // With one deck for all, it is exactly what ECHO would do in the tracker.
    const decision = fight.echo && decide(game, fight)
    if (fight.echo) return decision ? { ...decision, plan: decision.choice.plan(fight) } : null
    if (fight.round > this.livelyRound + STALLED_ROUNDS) return null

    const duty = dutyOf(game, fight, () => true, byMeanHarm)
    if (duty) return { figure: duty.figure, choice: duty.choices[0], plan: duty.choices[0].plan(fight) }
    let due = game.due(fight).filter(({ id }) => !this.idle.has(id))
    while (due[0]) {
      const player = this.playerOf(due[0])
      const end = due.findIndex((it) => this.playerOf(it) !== player)
      const own = end < 0 ? due : due.slice(0, end)
      const turn = player?.next(fight, own)
      if (turn && (turn.choice.marks.length > 0 || !(player instanceof TacticPlayer)))
        this.livelyRound = fight.round
      if (turn) return { ...turn, player }
      for (const { id } of own) this.idle.add(id)
      due = due.slice(own.length)
    }
    this.idle.clear()
    const pass = game.pass(fight)
    return isAllowed(pass) ? plain(pass) : null
  }
}
