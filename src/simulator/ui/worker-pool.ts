import { clamp, range } from 'es-toolkit/math'
import pLimit from 'p-limit'

/** Each holds its own copy of the rules. */
const MOST_WORKERS = 6

function startCopy(brief: unknown): Worker {
  const copy = new Worker(self.location.href, { type: 'module' })
  copy.onerror = ({ message }) => reportError(new Error(message))
  copy.postMessage(brief)
  return copy
}

/**
 * In a worker: starts copies of it, gives each the `brief`, then asks them for each number under `count`. The answers
 * come in order. The copies end with this worker.
 */
export async function* answersOfCopies<Answer>(brief: unknown, count: number): AsyncGenerator<Answer> {
  // One core is left to the window, where there are more than two.
  const idle = range(clamp(navigator.hardwareConcurrency - 1, 2, MOST_WORKERS)).map(() => startCopy(brief))
  const ask = (number: number): Promise<Answer> =>
    new Promise((resolve) => {
      const copy = idle.pop() as Worker
      copy.onmessage = ({ data }: MessageEvent<Answer>) => {
        idle.push(copy)
        resolve(data)
      }
      copy.postMessage(number)
    })
  const limit = pLimit(idle.length)
  const pending = range(count).map((number) => limit(ask, number))
  for (let next = pending.shift(); next; next = pending.shift()) yield await next
}

/** In a copy, once it has its brief. */
export function answerWith(answerTo: (number: number) => unknown): void {
  self.onmessage = ({ data }: MessageEvent<number>) => self.postMessage(answerTo(data))
}
