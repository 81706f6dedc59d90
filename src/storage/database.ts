import { Dexie, type EntityTable, type Table } from 'dexie'
import type { StoredRecord } from '@/formats/matricule/stored-record'
import type { Lineage } from '@/formats/matricule/vault'
import { factory } from './factory'

/** Some of a campaign's summaries, as JSON. */
interface SummaryBatch {
  id: string
  campaignId: string
  json: string
}

/**
 * A campaign's id, then its characters', so that they are known without reading the bundle, even a damaged one. They are
 * joined by spaces: IndexedDB lists one long text far faster than an array.
 */
export type BundleKey = string

/** What the mirror has yet to receive: the record of that id, or else `ids`. */
export interface OutboxEntry {
  id: string
  ids?: string[]
  /** 0 for an edit, which goes first; 1 for bulk work. */
  lane: 0 | 1
  /** The write that queued it. */
  sequence?: number
}

/** The one row that says which database this is. Chromium replaces a corrupt one with an empty one, unannounced. */
export interface Identity extends Lineage {
  key: 'identity'
  /** The sequence that the mirror last confirmed. */
  mirrored: number
  /** The release that last opened it. */
  app: string
  /** Work that takes several transactions, and has not reached its last. */
  unfinished?: 'recovery' | 'restore'
}

export type Database = Dexie & {
  records: EntityTable<StoredRecord, 'id'>
  bundles: Table<unknown[], BundleKey>
  summaries: EntityTable<SummaryBatch, 'id'>
  outbox: EntityTable<OutboxEntry, 'id'>
  meta: EntityTable<Identity, 'key'>
}

export function createDatabase(name = 'matricule'): Database {
  const database = new Dexie(name, {
    // Chromium's default reports a write as done before it reaches the disk.
    chromeTransactionDurability: 'strict',
    // A failed write closes it, and Chromium empties a database that is opened again while the disk is still full.
    autoOpen: false,
    indexedDB: factory,
    // It serves live queries, of which there are none, and is updated at every write.
    cache: 'disabled',
  }) as Database
  database.version(2).stores({
    records: 'id, [type+deleted], [data.campaignId+type+deleted]',
    bundles: '',
    summaries: 'id, campaignId',
    outbox: 'id, lane',
    meta: 'key',
  })
  // A failure is met again, and told, by whoever uses it.
  database.open().catch(() => undefined)
  return database
}

/**
 * A write that was cut short leaves half a record in LevelDB's log. Chromium appends to that log, and at the next start
 * takes the whole database for corrupt. Deleting any database of the same origin makes it begin a new one.
 */
export async function startNewLog(): Promise<void> {
  const scratch = new Dexie('matricule-scratch', { indexedDB: factory })
  scratch.version(1).stores({ nothing: 'id' })
  await scratch.open()
  await scratch.delete()
}
