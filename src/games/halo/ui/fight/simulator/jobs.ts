import type { Advice, Goal } from '@/games/halo/rules/fight/simulator/advice'
import type { Forecast } from '@/games/halo/rules/fight/simulator/forecast'
import type { Scenario } from '@/games/halo/rules/fight/simulator/simulation'
import type { MissionLevel } from '@/games/halo/rules/vocabulary'

/** What the worker can be asked, and what it answers. */
export interface Jobs {
  forecast: { job: { kind: 'forecast'; scenario: Scenario; runs: number }; answer: Forecast }
  advice: {
    job: { kind: 'advice'; scenario: Scenario; from: MissionLevel; goal: Goal }
    answer: Advice | null
  }
}

export type Job = Jobs[keyof Jobs]['job']

/** Until `done`, the answer is an estimate that a better one will follow. */
export interface Reply<Answer> {
  answer: Answer
  done: boolean
}
