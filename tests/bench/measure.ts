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

/**
 * The main thread's work for each value typed into a field, from the input event to the end of the paint. A list may
 * leave rows to the frames that follow, so it is the longest of them.
 */
export function keystrokeCosts(field, values) {
  return field.evaluate(async (input, typed) => {
    const FRAMES = 10
    const painted = (start) =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = () => resolve(performance.now() - start)
        port2.postMessage(null)
      })
    // From inside a frame, so that the wait for the next one is not counted as work.
    const frames = (left, begin?) =>
      new Promise((resolve) =>
        requestAnimationFrame(() => {
          const own = painted(performance.now())
          // Asked for first, so that it starts before the page's own work in that frame.
          const later = left > 1 ? frames(left - 1) : 0
          begin?.()
          resolve(Promise.all([own, later]).then((both) => Math.max(...both)))
        }),
      )
    const costs = []
    input.focus()
    for (const value of typed) {
      await new Promise((resolve) => setTimeout(resolve, 20))
      costs.push(
        await frames(FRAMES, () => {
          input.value = value
          input.dispatchEvent(new Event('input', { bubbles: true }))
        }),
      )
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
