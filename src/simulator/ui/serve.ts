import type { Fight } from '@/core/fight/fight'
import type { Ending, SheetIn } from '@/simulator/rules/ending'
import type { Forecast } from '@/simulator/rules/forecast'
import type { GameSimulator } from '@/simulator/rules/game'
import type { Scenario } from '@/simulator/rules/scenario'
import { Simulation } from '@/simulator/rules/simulation'
import { answersOfCopies, answerWith } from './worker-pool'

const FIRST_REPLY_MS = 60
const REPLY_EVERY_MS = 200

export interface ForecastJob<F extends Fight = Fight, Setting = unknown> {
  scenario: Scenario<F, Setting>
  runs: number
  /** The worker only plays the runs that another asks it for. */
  isCopy?: boolean
}

/** Until `done`, the answer is an estimate that a better one will follow. */
export interface Reply<Answer> {
  answer: Answer
  done: boolean
}

/** Tells the window the figures so far, when it is time to. */
function replier<F extends Fight, Setting>(simulation: Simulation<F, Setting>, runs: number): () => void {
  let due = performance.now() + FIRST_REPLY_MS
  return () => {
    const done = simulation.runs === runs
    if (!done && performance.now() < due) return
    self.postMessage({ answer: simulation.forecast(), done } satisfies Reply<Forecast>)
    due = performance.now() + REPLY_EVERY_MS
  }
}

/**
 * In a worker, which the window cancels by ending it. Runs on a ground are slow and have their own dice, so several
 * cores share them. They are counted in order, which keeps the figures those of the command line.
 */
export function serveForecast<F extends Fight, Setting>(
  simulator: GameSimulator<F, Setting>,
  job: ForecastJob<F, Setting>,
): void {
  const { scenario, runs, isCopy } = job
  const simulation = new Simulation(simulator, scenario)
  const reply = replier(simulation, runs)
  async function share(): Promise<void> {
    for await (const ending of answersOfCopies<Ending<SheetIn<F>>>({ ...job, isCopy: true }, runs)) {
      simulation.count(ending)
      reply()
    }
  }
  if (isCopy) answerWith(simulation.endingOf)
  else if (scenario.map) share().catch(reportError)
  else
    while (simulation.runs < runs) {
      simulation.play(1)
      reply()
    }
}
