import { advise } from '@/games/halo/rules/fight/simulator/advice'
import { Simulation } from '@/games/halo/rules/fight/simulator/simulation'
import type { Job, Jobs, Reply } from './jobs'

const FIRST_REPLY_MS = 60
const REPLY_EVERY_MS = 200

const reply = (message: Reply<Jobs[keyof Jobs]['answer']>): void => self.postMessage(message)

function forecast({ scenario, runs }: Jobs['forecast']['job']): void {
  const simulation = new Simulation(scenario)
  for (let pause = FIRST_REPLY_MS; simulation.runs < runs; pause = REPLY_EVERY_MS) {
    const until = performance.now() + pause
    do simulation.play(1)
    while (simulation.runs < runs && performance.now() < until)
    reply({ answer: simulation.forecast(), done: simulation.runs === runs })
  }
}

// It never listens while it works: the window cancels a job by ending the worker.
self.onmessage = ({ data: job }: MessageEvent<Job>) => {
  if (job.kind === 'forecast') forecast(job)
  else reply({ answer: advise(job.scenario, job.from, job.goal), done: true })
}
