import { setTimeout as delay } from 'node:timers/promises'
import { test } from '@playwright/test'

export const FRAME_MS = 1000 / 60

/** `npm run bench:quick` runs the tests tagged `@quick`, on less data and fewer samples. */
export const sized = (full, quick) => (test.info().project.name === 'quick' ? quick : full)

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]

export const percentile = (values, rank) =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1]

export async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** Prints one ratio beside its target. A miss is reported, never thrown: a busy machine is not a fault. */
export function report(what, measured, reference, target, unit = 'ms') {
  const ratio = measured / reference
  const figure = (value) => value.toFixed(value < 100 ? 1 : 0)
  const verdict = ratio <= target ? 'holds ' : 'MISSED'
  console.log(
    `${verdict} ${ratio.toFixed(2).padStart(6)} (at most ${target})  ${what}: ${figure(measured)} / ${figure(reference)} ${unit}`,
  )
}

/** What a field holds after each key. */
export const typing = (...words) =>
  words.flatMap((word) => [...word].map((_, index) => word.slice(0, index + 1)))

/** The main thread's work for each value typed into a field, from the input event to the end of the paint. */
export function keystrokeCosts(field, values) {
  return field.evaluate(async (input, typed) => {
    const costs = []
    input.focus()
    for (const value of typed) {
      await new Promise((resolve) => setTimeout(resolve, 150))
      // From inside a frame, so that the wait for the next one is not counted as work.
      await new Promise(requestAnimationFrame)
      const start = performance.now()
      input.value = value
      input.dispatchEvent(new Event('input', { bubbles: true }))
      const { port1, port2 } = new MessageChannel()
      await new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(null)))
      costs.push(performance.now() - start)
    }
    return costs
  }, values)
}

/** The working sets of all the app's processes, in megabytes. */
export async function memoryOf(app) {
  const sizes = await app.electron.evaluate(({ app: electron }) =>
    electron.getAppMetrics().map(({ memory }) => memory.workingSetSize),
  )
  return sizes.reduce((sum, size) => sum + size) / 1024
}

/** The processor time of all the app's processes so far, in milliseconds. */
export function processorTime(app) {
  return app.inMain(({ app: electron }) =>
    electron.getAppMetrics().reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage * 1000, 0),
  )
}

/** Waits for the end of what follows a launch, such as the check of every record against the mirror. */
export async function atRest(app) {
  const IDLE_MS = 60
  for (let before = -Infinity, now; (now = await processorTime(app)) - before > IDLE_MS; before = now)
    await delay(2000)
}
