import { seededDice, type Dice } from '@/core/dice/step'
import { logged, type Fight, type Fighter, type Move } from '@/core/fight/fight'
import { findFighter } from '@/core/fight/fighters'
import { placeOf, withoutGeometry } from '@/core/map/placement'
import { winnersOf } from '@/echo/rules/autoplay/turns'
import { Battle, type Played } from './battle'
import { isFriendly } from './camps'
import { Tally, type Forecast } from './forecast'
import type { Ending, SheetIn } from './ending'
import type { GameSimulator } from './game'
import type { Scenario } from './scenario'
import { restarted } from '@/core/echo/state'

const unlogged = <F extends Fight>({ fight }: Move<F>): F => ({ ...fight, steps: fight.steps + 1 })

function onGround<F extends Fight, Setting>(
  simulator: GameSimulator<F, Setting>,
  scenario: Scenario<F, Setting>,
): (index: number) => Ending<SheetIn<F>> {
  const battle = new Battle(simulator, scenario)
  const game = simulator.autoplay(scenario.setting)
  return (index) => {
    const start = battle.startOf(index)
    let end = start
    for (const step of battle.steps(index, unlogged)) end = step.fight
    const winners = winnersOf(game, end)
    const hasWon = winners?.some(({ id }) => isFriendly(scenario.fight, { sideId: id }))
    const figures = scenario.fight.fighters.map((it) => findFighter(end, it.id) ?? it)
    // The fallen lie where they fell. One who ran off the map did not fall there.
    const falls = start.fighters.flatMap((before) => {
      const after = findFighter(end, before.id)
      const place =
        after &&
        game.isFighting(before) &&
        simulator.hasFallen(after, scenario.setting) &&
        placeOf(end, after)
      return place ? { x: place.x, y: place.y, friendly: isFriendly(scenario.fight, before) } : []
    })
    return {
      result: hasWon ? 'won' : winners ? 'lost' : 'undecided',
      rounds: Math.max(1, end.round) - Math.max(1, start.round) + 1,
      figures: figures.map((it) => ({ sheet: it.sheet, fighting: game.isFighting(it) })),
      falls,
    }
  }
}

/** Plays one fight again and again. Its figures depend on the seed and the count, not on how it was paced. */
export class Simulation<F extends Fight, Setting> {
  /** Plays one run without counting it. Only on a ground can they be played in any order. */
  readonly endingOf: (index: number) => Ending<SheetIn<F>>
  private readonly tally: Tally<F>

  /** `dice` serve only with no ground: on one, each run has the tracker's. */
  constructor(
    simulator: GameSimulator<F, Setting>,
    scenario: Scenario<F, Setting>,
    dice: Dice = seededDice(scenario.seed),
  ) {
    const { fight, setting, map } = scenario
    const quick = map ? undefined : simulator.groundless?.start(fight, setting, dice)
    this.endingOf = quick ? () => quick.play() : onGround(simulator, scenario)
    this.tally = new Tally(simulator, fight, simulator.autoplay(setting).isFighting, map)
  }

  get runs(): number {
    return this.tally.runs
  }

  /** That of the next run. */
  count(ending: Ending<SheetIn<F>>): void {
    this.tally.add(ending)
  }

  play(runs: number): this {
    for (let run = 0; run < runs; run++) this.count(this.endingOf(this.runs))
    return this
  }

  forecast(): Forecast {
    return this.tally.forecast()
  }
}

export interface Replay<F extends Fight = Fight> {
  start: F
  steps: Played<F>[]
}

/** One run again, with its log. */
export function replayOf<F extends Fight, Setting>(
  simulator: GameSimulator<F, Setting>,
  scenario: Scenario<F, Setting>,
  index: number,
): Replay<F> {
  const battle = new Battle(simulator, scenario)
  return { start: battle.startOf(index), steps: [...battle.steps(index, logged)] }
}

/**
 * A moment of a replay as a fight of its own. Its figures are copies, so no character suffers from it. Those hidden in
 * the `source` are hidden again, and ECHO plays the same sides as there.
 */
export function takenOver<F extends Fight>(fight: F, source: Fight): F {
  const hidden = new Set(source.fighters.flatMap((it) => (it.hidden ? it.id : [])))
  const copies = (figures: Fighter[]): Fighter[] =>
    figures.map((it) => ({ ...it, characterId: null, hidden: hidden.has(it.id) }))
  return {
    ...withoutGeometry(fight),
    ...{ fighters: copies(fight.fighters), opening: copies(fight.opening) },
    // They were in plain sight in the simulation, so a line may name one without being about it.
    log: hidden.size > 0 ? fight.log.map((it) => ({ ...it, secret: true })) : fight.log,
    echo: source.echo && { ...restarted(source.echo), cycle: Math.max(1, fight.round) },
  }
}
