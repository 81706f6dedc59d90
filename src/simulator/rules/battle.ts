// One simulated fight on a ground: the tracker's own plans, with the tracker's own dice.
import { carryOut } from '@/core/action/plan'
import { hashOf } from '@/core/data/hash'
import { SEED_RANGE } from '@/core/dice/statistics'
import { keyedDice, run } from '@/core/dice/step'
import { newEcho, type Echo } from '@/core/echo/state'
import { diceFor, type Fight, type Move } from '@/core/fight/fight'
import { onMap } from '@/core/map/on-map'
import { winnersOf } from '@/echo/rules/autoplay/turns'
import { allDeployed } from './deployment'
import { MOST_ROUNDS } from './ending'
import type { GameSimulator } from './game'
import { deckPlayer, TacticPlayer, type Turn } from './players'
import { Referee } from './referee'
import type { Play, Scenario } from './scenario'

/** A step that has been played. */
export type Played<F extends Fight> = Turn<F> & Move<F>

const keyOf = (play: Play): string => (typeof play === 'string' ? play : hashOf(play))

export class Battle<F extends Fight, Setting> {
  private readonly deployed: F

  constructor(
    private readonly simulator: GameSimulator<F, Setting>,
    private readonly scenario: Scenario<F, Setting>,
  ) {
    const { fight, map } = scenario
    // Nobody is hidden from a simulation: the GM would reveal them as they act.
    const shown = { ...fight, fighters: fight.fighters.map((it) => ({ ...it, hidden: false })) }
    this.deployed = allDeployed(map ? onMap(shown, map) : shown, ({ sheet }) =>
      simulator.maps.radiusOf(sheet),
    )
  }

  /** The sides that play alike, each with its game of ECHO if it has a deck. */
  private camps(): { sideIds: string[]; play: Play; echo?: Echo }[] {
    const { plays, unit, fight } = this.scenario
    const keys = [...new Set(Object.values(plays).map(keyOf))]
    return keys.map((key) => {
      const sides = Object.entries(plays).filter(([, it]) => keyOf(it) === key)
      const [sideIds, play] = [sides.map(([id]) => id), sides[0]?.[1] ?? 'steady']
      const echo =
        typeof play === 'string' ? undefined : { ...newEcho(play, Math.max(1, fight.round), unit), sideIds }
      return { sideIds, play, echo }
    })
  }

  /** The fight as one run begins. On a bare table, the sides take it in turns to go first. */
  startOf(index: number): F {
    const { deployed, scenario } = this
    const seed = keyedDice(scenario.seed, index)(SEED_RANGE.max)
    const isSwapped = scenario.ground === 'table' && deployed.phase === 'prepared' && index % 2 === 1
    const [camp, rival] = this.camps()
    const fight = { ...deployed, seed, echo: rival ? undefined : camp?.echo }
    if (!isSwapped) return fight
    const sides = fight.sides.toReversed()
    return {
      ...fight,
      sides,
      fighters: sides.flatMap(({ id }) => fight.fighters.filter((it) => it.sideId === id)),
    }
  }

  /** Every step of one run, to its end. `keep` makes the fight that goes on from a move, with its step counted. */
  *steps(index: number, keep: (move: Move<F>) => F): Generator<Played<F>> {
    const game = this.simulator.autoplay(this.scenario.setting)
    let fight = this.startOf(index)
    const lastRound = Math.max(1, fight.round) + MOST_ROUNDS - 1
    const referee = new Referee(
      game,
      this.camps().map(({ sideIds, play, echo }) => ({
        sideIds,
        player: echo
          ? deckPlayer(game, echo)
          : new TacticPlayer(game, typeof play === 'string' ? play : 'steady'),
      })),
    )
    while (!winnersOf(game, fight)) {
      const turn = referee.next(fight)
      if (!turn) return
      const move = run(carryOut(turn.plan, turn.plan.basis), diceFor(fight))
      if (move.fight.round > lastRound) return
      fight = keep({ ...move, fight: turn.player?.after?.(move.fight) ?? move.fight })
      yield { ...turn, fight, reports: move.reports }
    }
  }
}
