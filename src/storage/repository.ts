import { FORMAT_VERSION, migrate } from '@/formats/migrations'
import { reasonOf } from '@/formats/problems'
import { checkRecord, prepareGamesOf } from '@/formats/record-check'
import type { Message } from '@/rules/core/message'
import type { AnyRecord, Campaign, RecordType } from '@/rules/core/records'
import type { Database, StoredRecord, Summary } from './database'
import { stampOf, summarize } from './summaries'

/** What the database holds under an id. */
export interface Reading {
  id: string
  /** 0 when there is nothing. */
  revision: number
  /** Null when there is nothing, when it was deleted, or when it cannot be read. */
  record: AnyRecord | null
  problem?: Message
}

export interface Write {
  id: string
  /** The revision that the change started from. */
  base: number
  /** Null deletes. */
  record: AnyRecord | null
  summary?: Summary
}

/** Another window wrote these records first. */
export class Conflict extends Error {
  constructor(readonly ids: string[]) {
    super(`Changed elsewhere: ${ids.join(', ')}`)
  }
}

async function interpret(id: string, stored: StoredRecord | undefined): Promise<Reading> {
  const nothing = { id, revision: stored?.revision ?? 0, record: null }
  if (!stored || stored.deleted) return nothing
  try {
    const migrated = migrate(stored, stored.version)
    await prepareGamesOf([migrated])
    return { ...nothing, record: checkRecord(migrated) }
  } catch (error) {
    return { ...nothing, problem: reasonOf(error) }
  }
}

/** IndexedDB cannot clone a Vue proxy, however deep it hides. */
function plain<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value
}

/** Reads and writes records. Only the Workspace calls `write`. */
export class Repository {
  constructor(readonly database: Database) {}

  async read(ids: string[]): Promise<Reading[]> {
    const stored = await this.database.records.bulkGet(ids)
    return Promise.all(ids.map((id, index) => interpret(id, stored[index])))
  }

  idsOf(type: RecordType): Promise<string[]> {
    return this.database.records.where({ type, deleted: 0 }).primaryKeys()
  }

  idsIn(campaignId: string, type: RecordType): Promise<string[]> {
    return this.database.records
      .where('[data.campaignId+type+deleted]')
      .equals([campaignId, type, 0])
      .primaryKeys()
  }

  /** All or nothing. Each record's revision becomes its base plus one. */
  async write(writes: Write[]): Promise<void> {
    const { records, summaries } = this.database
    const updatedAt = new Date().toISOString()
    const plainWrites = plain(writes)
    await this.database.transaction('rw', [records, summaries], async () => {
      const current = await records.bulkGet(writes.map(({ id }) => id))
      const stale = writes.filter(({ base }, index) => (current[index]?.revision ?? 0) !== base)
      if (stale.length > 0) throw new Conflict(stale.map(({ id }) => id))

      const rows = plainWrites.flatMap(({ base, record }, index): StoredRecord[] => {
        const stamp = { revision: base + 1, updatedAt }
        const previous = current[index]
        if (record) return [{ ...record, ...stamp, version: FORMAT_VERSION, deleted: 0 }]
        return previous ? [{ ...previous, ...stamp, deleted: 1 }] : []
      })
      await records.bulkPut(rows)
      await summaries.bulkPut(plainWrites.flatMap(({ summary }) => summary ?? []))
      await summaries.bulkDelete(writes.flatMap(({ id, summary }) => (summary ? [] : id)))
    })
  }

  /** A campaign's roster, with whatever was stale or missing worked out again. */
  async roster(
    campaignId: string,
    campaign: Campaign,
  ): Promise<{ summaries: Summary[]; unreadable: Reading[] }> {
    const { records, summaries } = this.database
    const [cached, ids] = await Promise.all([
      summaries.where({ campaignId }).toArray(),
      this.idsIn(campaignId, 'character'),
    ])
    const fresh = new Map(cached.filter(({ stamp }) => stamp === stampOf(campaign)).map((it) => [it.id, it]))
    const readings = await this.read(ids.filter((id) => !fresh.has(id)))
    for (const { id, record } of readings) {
      if (record?.type === 'character') fresh.set(id, summarize(id, record.data, campaign))
    }
    if (readings.length > 0) {
      await this.database.transaction('rw', [records, summaries], async () => {
        // A character edited meanwhile already has a newer summary.
        const now = await records.bulkGet(readings.map(({ id }) => id))
        const unchanged = readings.filter(({ revision }, index) => now[index]?.revision === revision)
        await summaries.bulkPut(unchanged.flatMap(({ id }) => fresh.get(id) ?? []))
      })
    }
    return {
      summaries: ids.flatMap((id) => fresh.get(id) ?? []),
      unreadable: readings.filter((it) => it.problem),
    }
  }
}
