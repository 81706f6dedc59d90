import { createDatabase } from '@/storage/database'
import { Indexer } from '@/storage/search/indexer'
import type { Reply, Request } from './questions'

/** How long it reads before it answers with what it has. */
const READING_MS = 200

const indexer = new Indexer(createDatabase())

async function replyTo({ question, changed }: Request): Promise<Reply> {
  const until = performance.now() + READING_MS
  indexer.outdate(changed)
  await indexer.read(() => performance.now() < until)
  const { index, isComplete } = indexer
  const answer =
    question.type === 'search'
      ? index.search(question)
      : index.appearancesOf(question.target, question.campaignId, question.limit)
  return { answer, isComplete }
}

self.onmessage = async ({ data }: MessageEvent<Request>) =>
  self.postMessage(await replyTo(data).catch(() => null))
