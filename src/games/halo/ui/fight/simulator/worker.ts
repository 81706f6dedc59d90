import { advise, type Advice, type Goal } from '@/games/halo/rules/fight/simulator/advice'
import { haloSimulator, type HaloScenario } from '@/games/halo/rules/fight/simulator/simulation'
import type { MissionLevel } from '@/games/halo/rules/vocabulary'
import { serveForecast, type Reply } from '@/simulator/ui/serve'

export interface AdviceJob {
  scenario: HaloScenario
  from: MissionLevel
  goal: Goal
}

self.onmessage = ({ data: job }: MessageEvent<AdviceJob | { scenario: HaloScenario; runs: number }>) => {
  if ('runs' in job) serveForecast(haloSimulator, job)
  else
    self.postMessage({
      answer: advise(job.scenario, job.from, job.goal),
      done: true,
    } satisfies Reply<Advice | null>)
}
