import { onScopeDispose, ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue'
import type { Reply } from './serve'

/** Edits come in bursts, and each would start a worker. */
const SETTLE_MS = 150

export interface Work<Answer> {
  /** The latest, which stays on show while it is `stale`. */
  answer: ShallowRef<Answer | null>
  /** The answer is that of an earlier job. */
  stale: Ref<boolean>
  state: Ref<'idle' | 'running' | 'done' | 'stopped' | 'failed'>
  failure: Ref<string>
  stop(): void
  restart(): void
}

/** Keeps a job's answer up to date in a worker of its own. A null job has none. */
export function useJob<Job, Answer>(startWorker: () => Worker, job: () => Job | null): Work<Answer> {
  const answer = shallowRef<Answer | null>(null) as Work<Answer>['answer']
  const stale = ref(false)
  const state: Work<never>['state'] = ref('idle')
  const failure = ref('')
  let worker: Worker | undefined
  let timer: ReturnType<typeof setTimeout> | undefined

  function end(as: typeof state.value): void {
    clearTimeout(timer)
    worker?.terminate()
    worker = undefined
    state.value = as
    if (stale.value && as !== 'running') answer.value = null
  }

  function launch(next: Job): void {
    const own = startWorker()
    worker = own
    own.onmessage = ({ data }: MessageEvent<Reply<Answer>>) => {
      if (worker !== own) return
      answer.value = data.answer
      stale.value = false
      if (data.done) end('done')
    }
    own.onerror = ({ message }) => {
      failure.value = message ?? ''
      end('failed')
    }
    own.postMessage(next)
  }

  function start(delay: number): void {
    const next = job()
    stale.value = true
    end(next ? 'running' : 'idle')
    if (next) timer = setTimeout(() => launch(next), delay)
  }

  watch(job, () => start(SETTLE_MS))
  start(0)
  onScopeDispose(() => end('idle'))
  return { answer, stale, state, failure, stop: () => end('stopped'), restart: () => start(0) }
}
