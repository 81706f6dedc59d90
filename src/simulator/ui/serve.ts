import type { Fight } from '@/core/fight/fight'
import type { Forecast } from '@/simulator/rules/forecast'
import type { GameSimulator } from '@/simulator/rules/game'
import type { Scenario } from '@/simulator/rules/scenario'
import { Simulation } from '@/simulator/rules/simulation'

const FIRST_REPLY_MS = 60
const REPLY_EVERY_MS = 200

export interface ForecastJob<F extends Fight = Fight, Setting = unknown> {
  scenario: Scenario<F, Setting>
  runs: number
}

/** Until `done`, the answer is an estimate that a better one will follow. */
export interface Reply<Answer> {
  answer: Answer
  done: boolean
}

/** In a worker. It never listens while it works: the window cancels a job by ending the worker. */
export function serveForecast<F extends Fight, Setting>(
  simulator: GameSimulator<F, Setting>,
  { scenario, runs }: ForecastJob<F, Setting>,
): void {
  const simulation = new Simulation(simulator, scenario)
  for (let pause = FIRST_REPLY_MS; simulation.runs < runs; pause = REPLY_EVERY_MS) {
    const until = performance.now() + pause
    do simulation.play(1)
    while (simulation.runs < runs && performance.now() < until)
    self.postMessage({
      answer: simulation.forecast(),
      done: simulation.runs === runs,
    } satisfies Reply<Forecast>)
  }
}
