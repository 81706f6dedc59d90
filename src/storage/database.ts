import { Dexie, type EntityTable } from 'dexie'
import type { StoredRecord } from '@/formats/stored-record'
import type { Mark } from '@/formats/vault'

/** Some of a campaign's summaries, as JSON. */
export interface Shelf {
  id: string
  campaignId: string
  json: string
}

/** A record that the mirror has yet to receive. It is written in the same transaction as the record. */
export interface Errand {
  id: string
  /** 0 for an edit, which goes first; 1 for bulk work. */
  lane: 0 | 1
}

/** The one row that says which database this is. Chromium replaces a corrupt one with an empty one, unannounced. */
export interface Identity extends Mark {
  key: 'identity'
  /** The sequence that the mirror last confirmed. */
  mirrored: number
  /** The release that last opened it. */
  app: string
}

export type Database = Dexie & {
  records: EntityTable<StoredRecord, 'id'>
  summaries: EntityTable<Shelf, 'id'>
  outbox: EntityTable<Errand, 'id'>
  meta: EntityTable<Identity, 'key'>
}

export function createDatabase(name = 'matricule'): Database {
  // Chromium's default reports a write as done before it reaches the disk.
  const database = new Dexie(name, { chromeTransactionDurability: 'strict' }) as Database
  database.version(1).stores({
    records: 'id, [type+deleted], [data.campaignId+type+deleted]',
    summaries: 'id, campaignId',
    outbox: 'id, lane',
    meta: 'key',
  })
  return database
}
