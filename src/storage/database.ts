import { Dexie, type EntityTable } from 'dexie'
import type { Glance } from '@/rules/core/game'
import type { RecordType } from '@/rules/core/records'

export interface StoredRecord {
  id: string
  type: RecordType
  /** The format version of `data`. */
  version: number
  /** Goes up by one with each write. A write that started from another revision is a conflict. */
  revision: number
  updatedAt: string
  /** A tombstone keeps its last data. A number, because IndexedDB cannot index a boolean. */
  deleted: 0 | 1
  data: unknown
}

/** What the roster reads. It is a cache: anything here can be rebuilt from the records. */
export interface Summary extends Glance {
  id: string
  campaignId: string
  name: string
  player: string
  portraitId: string | null
  /** The ruleset and the app version that it was worked out with. */
  stamp: string
}

export type Database = Dexie & {
  records: EntityTable<StoredRecord, 'id'>
  summaries: EntityTable<Summary, 'id'>
}

export function createDatabase(name = 'matricule'): Database {
  // Chromium's default reports a write as done before it reaches the disk.
  const database = new Dexie(name, { chromeTransactionDurability: 'strict' }) as Database
  database.version(1).stores({
    records: 'id, [type+deleted], [data.campaignId+type+deleted]',
    summaries: 'id, campaignId',
  })
  return database
}
