import { SEED_RANGE } from '@/core/dice/statistics'
import { seededDice, type Dice } from '@/core/dice/step'
import type { Arena, HaloFight } from '@/games/halo/rules/fight/state'
import { fightRules } from '@/games/halo/rules/fight/fight-rules'
import { dismounted } from '@/games/halo/rules/fight/vehicles/dismounted'
import { offTheMap } from '@/games/halo/rules/fight/map/cover'
import { SimulatedFight } from './simulated-fight'
import { Tally, type Forecast } from './forecast'

/** All that a simulation depends on. It is plain data, which can be sent to a worker. */
export interface Scenario {
  fight: HaloFight
  setting: Omit<Arena, 'newId'>
  seed: number
}

/** The seed to simulate a fight with, unless the user gives another. */
const usualSeed = ({ seed }: HaloFight): number => seed & SEED_RANGE.max

/** Leaves out what has no bearing on the outcome. A fight that is over is played as it began. */
export function scenarioOf(
  whole: HaloFight,
  { rules, catalogue, level }: Scenario['setting'],
  seed = usualSeed(whole),
): Scenario {
  const isOver = whole.phase === 'review' || whole.phase === 'closed'
  const again = isOver && { phase: 'prepared' as const, fighters: whole.opening, flow: fightRules.newFlow() }
  const fight = dismounted(
    offTheMap({ ...whole, ...again, name: '', steps: 0, opening: [], log: [] }, rules),
    rules,
  )
  return { fight, setting: { rules, catalogue, level }, seed }
}

/** Plays one fight again and again. Its figures depend on the seed and the count, not on how it was paced. */
export class Simulation {
  private readonly simulated
  private readonly tally

  constructor({ fight, setting, seed }: Scenario, dice: Dice = seededDice(seed)) {
    this.simulated = new SimulatedFight(fight, setting, { dice, lots: dice })
    this.tally = new Tally(fight, setting.rules)
  }

  get runs(): number {
    return this.tally.runs
  }

  play(runs: number): this {
    for (let run = 0; run < runs; run++) this.tally.add(this.simulated.play())
    return this
  }

  forecast(): Forecast {
    return this.tally.forecast()
  }
}

export function simulate(scenario: Scenario, runs: number): Forecast {
  return new Simulation(scenario).play(runs).forecast()
}
