import { chunk } from 'es-toolkit/array'
import type { Campaign } from '@/core/campaign/campaign'
import type { Repository } from './repository'
import { inBatchOrder, storeSummaries, stampOf, summarize } from './summaries'
import type { Summary } from './summary'

const REBUILT_AT_ONCE = 100

export interface RosterRepair {
  added: Summary[]
  removed: string[]
  unreadable: string[]
  /** How many characters have no summary yet, not even a stale one. */
  missing: number
}

/** Checks cached summaries against the records, and works out again, a few at a time, the missing, then the stale. */
export async function* repairRoster(
  repository: Repository,
  campaignId: string,
  campaign: Campaign,
  cached: readonly Summary[],
): AsyncGenerator<RosterRepair> {
  const { database } = repository
  const ids = new Set(await repository.idsIn(campaignId, 'character'))
  const stamp = stampOf(campaign)
  const known = new Set(cached.map(({ id }) => id))
  const unknown = [...ids].filter((id) => !known.has(id))
  const stale = cached.flatMap((it) => (it.stamp === stamp && ids.has(it.id) ? [] : it.id))
  const doubtful = [unknown, stale].flatMap((some) => inBatchOrder(some, campaignId))
  let missing = unknown.length

  for (const part of chunk(doubtful, REBUILT_AT_ONCE)) {
    const found = (await repository.read(part)).map((reading) => {
      const { id, record } = reading
      const belongs = record?.type === 'character' && record.data.campaignId === campaignId
      return { ...reading, summary: belongs ? summarize(id, record.data, campaign) : undefined }
    })
    let current = found
    const added = (): Summary[] => current.flatMap(({ summary }) => summary ?? [])
    const keeping = database.transaction('rw', [database.records, database.summaries], async () => {
      // A character edited meanwhile already has a newer summary, and a row of its own.
      const now = await database.records.bulkGet(part)
      current = found.filter(({ revision }, index) => (now[index]?.revision ?? revision) === revision)
      await storeSummaries(
        database,
        current.map(({ id }) => ({ id, campaignId })),
        added(),
      )
    })
    // Only a cache: a full disk must not keep the roster from opening.
    await keeping.catch(() => undefined)
    missing = Math.max(0, missing - part.length)
    yield {
      missing,
      added: added(),
      removed: current.flatMap(({ id, summary }) => (summary ? [] : id)),
      unreadable: current.flatMap(({ id, problem }) => (problem ? id : [])),
    }
  }
}
