import { chunk, partition } from 'es-toolkit/array'
import { APP_VERSION } from '@/formats/app-version'
import { jsonWriter } from '@/formats/bytes/json-writer'
import { FORMAT_VERSION, refuseNewer } from '@/formats/matricule/migrations'
import { clockOf, withChecksum, type StoredRecord } from '@/formats/matricule/stored-record'
import { hashText } from '@/core/data/hash'
import { msg, Refusal } from '@/core/i18n/message'
import { FEWEST_BUNDLED, isNewCharacter, putBundles } from './bundles'
import type { Database, Identity } from './database'
import { enqueue } from './outbox'

/** A mirror whose writer is older than these is compared record by record. */
const WRITERS_KEPT = 20
/** About two frames' work. */
const ROWS_AT_ONCE = 250

const putRows = ({ records }: Database, rows: readonly StoredRecord[]): Promise<unknown> =>
  records.bulkPut(rows)

/** Told of the rows that the user's work has just stored. A recovery gives none. */
export type WriteListener = (rows: readonly StoredRecord[], sequence: number) => void

/** What every change to the records goes through: it is counted, and queued for the mirror, or it does not happen. */
export class Journal {
  /** The database was closed or replaced under this window, and takes no edit until it has been examined. */
  interrupted = false
  private databaseId: string | undefined
  private readonly writer = crypto.randomUUID().slice(0, 8)
  private readonly listeners = new Set<WriteListener>()

  constructor(readonly database: Database) {
    database.on('close', () => {
      this.interrupted = true
    })
  }

  /** Refuses a database from a newer release, and one that was replaced under this window. */
  async identity(): Promise<Identity> {
    const found = await this.database.meta.get('identity')
    if (this.databaseId !== undefined && found?.databaseId !== this.databaseId) {
      this.interrupted = true
      throw new Refusal(msg('problem.databaseBehind'))
    }
    const identity = found ?? (await this.create())
    refuseNewer(identity.version)
    this.databaseId = identity.databaseId
    return { ...identity, writers: identity.writers ?? [] }
  }

  /** Opens whichever database is now there. */
  async open(): Promise<Identity> {
    this.databaseId = undefined
    await this.database.open()
    return this.identity()
  }

  /** Runs `change` in one transaction, and stores the rows that it gives. It must await nothing but Dexie. */
  async write(change: () => Promise<StoredRecord[]>): Promise<StoredRecord[]> {
    if (this.interrupted) throw new Refusal(msg('problem.databaseBehind'))
    const [rows, sequence] = await this.transact(async () => {
      const changed = await change()
      const isImport = changed.filter(isNewCharacter).length >= FEWEST_BUNDLED
      const [bundled, single] = partition(changed, (row) => isImport && isNewCharacter(row))
      const stored = [...(await this.put(single)), ...(await this.put(bundled, putBundles))]
      return [stored, stored.map(({ id }) => id)]
    })
    if (rows.length > 0) for (const listener of this.listeners) listener(rows, sequence)
    return rows
  }

  /** For recovery: stores rows as another copy holds them, and queues the ids that the mirror lacks. */
  async adopt(rows: readonly StoredRecord[], queued: readonly string[]): Promise<void> {
    if (rows.length + queued.length === 0) return
    const [, sequence] = await this.transact(async () => [await this.put(rows), queued])
    for (const listener of this.listeners) listener([], sequence)
  }

  async note(changes: Pick<Identity, 'unfinished'>): Promise<void> {
    await this.database.meta.update('identity', changes)
  }

  /** Marks the database as this release's. Records are migrated as they are read. */
  async upgrade(): Promise<void> {
    await this.database.meta.update('identity', { version: FORMAT_VERSION, app: APP_VERSION })
  }

  /** Ends a recovery: the database carries on under this id, past the sequence that the mirror knew. */
  async become(databaseId: string, known: number): Promise<Identity> {
    const identity = await this.identity()
    const changes = { ...this.advanced(identity, known), databaseId, mirrored: 0, unfinished: undefined }
    await this.database.meta.update('identity', changes)
    return this.open()
  }

  onWritten(listener: WriteListener): void {
    this.listeners.add(listener)
  }

  private advanced(identity: Identity, past = 0): Pick<Identity, 'sequence' | 'writers'> {
    const sequence = Math.max(identity.sequence, past) + 1
    const others = identity.writers.filter(([writer]) => writer !== this.writer).slice(1 - WRITERS_KEPT)
    return { sequence, writers: [...others, [this.writer, sequence]] }
  }

  private async transact(
    change: () => Promise<[stored: StoredRecord[], queued: readonly string[]]>,
  ): Promise<[rows: StoredRecord[], sequence: number]> {
    const { records, bundles, summaries, outbox, meta } = this.database
    await this.identity()
    return this.database.transaction('rw', [records, bundles, summaries, outbox, meta], async () => {
      const advanced = this.advanced(await this.identity())
      const { sequence } = advanced
      const [stored, queued] = await change()
      if (stored.length + queued.length === 0) return [[], sequence]
      await enqueue(this.database, queued, sequence)
      await meta.update('identity', advanced)
      return [stored, sequence]
    })
  }

  /** Gives the rows with their checksums. The database stores a few while the next are made ready, and the window breathes. */
  private async put(rows: readonly StoredRecord[], store = putRows): Promise<StoredRecord[]> {
    const write = jsonWriter()
    const stored: StoredRecord[] = []
    let storing: Promise<unknown> | undefined
    for (const part of chunk(rows, ROWS_AT_ONCE)) {
      const sealed = part.map((row) => withChecksum(row, write))
      stored.push(...sealed)
      const earlier = storing
      storing = store(this.database, sealed)
      // If the earlier part fails, this one is aborted with it, and no one is left waiting.
      storing.catch(() => undefined)
      if (earlier) await earlier
    }
    if (storing) await storing
    return stored
  }

  private create(): Promise<Identity> {
    const { meta } = this.database
    const fresh: Identity = {
      key: 'identity',
      databaseId: crypto.randomUUID(),
      sequence: 0,
      writers: [[this.writer, 0]],
      mirrored: 0,
      version: FORMAT_VERSION,
      app: APP_VERSION,
    }
    // Two tabs may start at once.
    return this.database.transaction('rw', meta, async () => {
      const other = await meta.get('identity')
      if (!other) await meta.put(fresh)
      return other ?? fresh
    })
  }
}

/** What makes a row the successor of `previous`. */
export function afterRow(previous: StoredRecord | undefined): Pick<StoredRecord, 'revision' | 'clock'> {
  return {
    revision: (previous?.revision ?? 0) + 1,
    clock: Math.max(Date.now(), previous ? clockOf(previous) + 1 : 0),
  }
}

/** The row that follows `previous`, at this release's format. */
export function nextRow(
  { id, type, data }: Pick<StoredRecord, 'id' | 'type' | 'data'>,
  previous: StoredRecord | undefined,
): StoredRecord {
  const updatedAt = new Date().toISOString()
  return { id, type, version: FORMAT_VERSION, ...afterRow(previous), updatedAt, deleted: 0, data }
}

/** Keeps a row that is about to be replaced as a record of its own. The same row always gives the same id. */
export function asideRow(row: StoredRecord): StoredRecord {
  const text = JSON.stringify(row)
  return nextRow({ id: `aside-${hashText(text)}`, type: 'aside', data: JSON.parse(text) }, undefined)
}
