import { APP_VERSION } from '@/formats/app-version'
import { FORMAT_VERSION, refuseNewer } from '@/formats/migrations'
import type { StoredRecord } from '@/formats/stored-record'
import { msg, Refusal } from '@/rules/core/message'
import type { Database, Identity } from './database'

/** More rows than this in one transaction are bulk work, which an edit may overtake on its way to the mirror. */
const LARGEST_EDIT = 20

/** What every change to the records goes through: it is counted, and queued for the mirror, or it does not happen. */
export class Journal {
  private databaseId: string | undefined
  private readonly listeners = new Set<() => void>()

  constructor(readonly database: Database) {}

  /** Refuses a database from a newer release, and one that was replaced under this window. */
  async identity(): Promise<Identity> {
    const { meta } = this.database
    const found = await meta.get('identity')
    if (this.databaseId !== undefined && found?.databaseId !== this.databaseId) {
      throw new Refusal(msg('problem.databaseBehind'))
    }
    const identity = found ?? (await this.create())
    refuseNewer(identity.version)
    this.databaseId = identity.databaseId
    return identity
  }

  /** Runs `change` in one transaction, and stores the rows that it gives. It must await nothing but Dexie. */
  async write(change: () => Promise<StoredRecord[]>): Promise<void> {
    const { records, summaries, outbox, meta } = this.database
    await this.identity()
    await this.database.transaction('rw', [records, summaries, outbox, meta], async () => {
      const { sequence } = await this.identity()
      const rows = await change()
      if (rows.length === 0) return
      const lane = rows.length > LARGEST_EDIT ? 1 : 0
      await records.bulkPut(rows)
      await outbox.bulkPut(rows.map(({ id }) => ({ id, lane })))
      await meta.update('identity', { sequence: sequence + 1 })
    })
    for (const listener of this.listeners) listener()
  }

  /** Marks the database as this release's. Records are migrated as they are read. */
  async upgrade(): Promise<void> {
    await this.database.meta.update('identity', { version: FORMAT_VERSION, app: APP_VERSION })
  }

  /** For recovery, inside its transaction: the database carries on as the one that the mirror knew. */
  async become(databaseId: string, sequence: number): Promise<void> {
    await this.database.meta.update('identity', { databaseId, sequence })
    this.databaseId = undefined
  }

  onWritten(listener: () => void): void {
    this.listeners.add(listener)
  }

  private create(): Promise<Identity> {
    const { meta } = this.database
    const fresh: Identity = {
      key: 'identity',
      databaseId: crypto.randomUUID(),
      sequence: 0,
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

/** The row that follows `previous`, at this release's format. */
export function nextRow(
  record: Pick<StoredRecord, 'id' | 'type' | 'data'>,
  previous: StoredRecord | undefined,
): StoredRecord {
  const { id, type, data } = record
  const revision = (previous?.revision ?? 0) + 1
  return {
    id,
    type,
    version: FORMAT_VERSION,
    revision,
    updatedAt: new Date().toISOString(),
    deleted: 0,
    data,
  }
}

/** Keeps a row that is about to be replaced as a record of its own, which the mirror and backups then hold too. */
export function asideRow(row: StoredRecord): StoredRecord {
  return nextRow({ id: crypto.randomUUID(), type: 'aside', data: JSON.parse(JSON.stringify(row)) }, undefined)
}
