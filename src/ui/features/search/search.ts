import { watchDebounced } from '@vueuse/core'
import pLimit from 'p-limit'
import { defineStore } from 'pinia'
import { onScopeDispose, ref, shallowRef, watch, type Ref } from 'vue'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import type { Answers, Question, Reply, Request } from './questions'

/** While a text is typed, what depends on it is asked again only in the pauses. */
const EDIT_PAUSE_MS = 200

/** The window's line to the full-text index, which a worker builds from the stored rows once it is first asked. */
const useSearch = defineStore('search', () => {
  const workspace = useWorkspace()
  const inTurn = pLimit(1)
  const changed = new Set<string>()
  /** Goes up with each change to what is stored. */
  const revision = ref(0)
  let worker: Worker | undefined

  function outdate(ids: readonly string[]): void {
    if (worker) for (const id of ids) changed.add(id)
    revision.value++
  }
  workspace.data.onSaved((writes) =>
    outdate(
      writes.flatMap(({ id, record }) =>
        record?.type === 'picture' || record?.type === 'portrait' ? [] : id,
      ),
    ),
  )
  workspace.onChangedElsewhere(outdate)

  /** Null if the rows cannot be read. The next question then starts afresh. */
  async function exchange(question: Question): Promise<Reply | null> {
    // Opening a database that a failure has closed can empty it. That is for the recovery to do.
    if (workspace.data.repository.journal.interrupted) return null
    const own = (worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }))
    const reply = await new Promise<Reply | null>((resolve) => {
      own.onmessage = ({ data }: MessageEvent<Reply | null>) => resolve(data)
      own.onerror = () => resolve(null)
      own.postMessage({ question, changed: [...changed] } satisfies Request)
      changed.clear()
    })
    if (!reply) {
      own.terminate()
      worker = undefined
    }
    return reply
  }

  return { revision, ask: (question: Question): Promise<Reply | null> => inTurn(exchange, question) }
})

export interface Answered<Asked extends Question> {
  question: Asked
  /** Null if the rows could not be read. */
  answer: Answers[Asked['type']] | null
  isComplete: boolean
}

/** The latest answer to a question, kept in step with it and with what is stored. Undefined until the first. */
export function useAnswer<Asked extends Question>(
  asked: Readonly<Ref<Asked>>,
): Readonly<Ref<Answered<Asked> | undefined>> {
  const search = useSearch()
  const latest = shallowRef<Answered<Asked>>()
  let [isDue, isAsking, isOver] = [false, false, false]

  /** One question at a time, so that fast typing skips those that it has overtaken. */
  async function refresh(): Promise<void> {
    isDue = true
    if (isAsking) return
    isAsking = true
    while (isDue && !isOver) {
      isDue = false
      const question = asked.value
      const reply = (await search.ask(question)) as Reply<Answers[Asked['type']]> | null
      latest.value = { question, answer: null, isComplete: true, ...reply }
      isDue ||= !latest.value.isComplete
    }
    isAsking = false
  }

  watch(asked, refresh, { immediate: true })
  watchDebounced(() => search.revision, refresh, { debounce: EDIT_PAUSE_MS })
  onScopeDispose(() => (isOver = true))
  return latest
}
