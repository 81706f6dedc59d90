import { FORMAT_VERSION, refuseNewer } from '@/formats/migrations'
import { mapInSlices } from '@/formats/slices'
import { openStored, type StoredRecord } from '@/formats/stored-record'
import type { Message } from '@/rules/core/message'
import { childOf } from '@/rules/core/objects'
import { companionId, type AnyRecord, type RecordType } from '@/rules/core/records'
import type { Database } from './database'
import { asideRow, Journal, nextRow } from './journal'
import { shelve, type Place, type Summary } from './summaries'
import { timelineRows, type Cause } from './timelines'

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
  cause: Cause
  summary?: Summary
}

/** Where a sound copy of a damaged record may be found, and who is told when one is used. */
export interface Rescuer {
  copyOf(damaged: StoredRecord): Promise<StoredRecord | null>
  rescued(problem: Message): void
}

/** Another window wrote these records first. */
export class Conflict extends Error {
  constructor(readonly ids: string[]) {
    super(`Changed elsewhere: ${ids.join(', ')}`)
  }
}

/** IndexedDB cannot clone a Vue proxy, however deep it hides. */
function plain<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value
}

/** Where a stored character's summary is, whatever state the row is in. */
function placeOf(row: StoredRecord | undefined): Place[] {
  const campaignId = row?.type === 'character' && childOf(row.data, 'campaignId')
  return row && typeof campaignId === 'string' ? [{ id: row.id, campaignId }] : []
}

/** Reads and writes records. Only the Workspace calls `write`. */
export class Repository {
  readonly journal: Journal
  rescuer: Rescuer | undefined

  constructor(readonly database: Database) {
    this.journal = new Journal(database)
  }

  async read(ids: string[]): Promise<Reading[]> {
    const stored = await this.database.records.bulkGet(ids)
    return Promise.all(ids.map((id, index) => this.interpret(id, stored[index])))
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

  /**
   * All or nothing. Each record's revision becomes its base plus one. `archive` is what a backup
   * brings back besides, such as timelines and the bin; each row is kept only if its id is free.
   */
  async write(writes: Write[], archive: readonly StoredRecord[] = []): Promise<void> {
    const { records } = this.database
    const plainWrites = await mapInSlices(writes, plain)
    await this.journal.write(async () => {
      const current = await records.bulkGet(writes.map(({ id }) => id))
      const stale = writes.filter(({ base }, index) => (current[index]?.revision ?? 0) !== base)
      if (stale.length > 0) throw new Conflict(stale.map(({ id }) => id))

      const rows = new Map<string, StoredRecord>()
      const occupants = await records.bulkGet(archive.map(({ id }) => id))
      archive.forEach((row, index) => {
        const occupant = occupants[index]
        if (!occupant || occupant.data === null)
          rows.set(row.id, { ...row, revision: (occupant?.revision ?? 0) + 1 })
      })

      for (const [index, { id, record, cause }] of plainWrites.entries()) {
        const before = current[index]
        const row = record
          ? nextRow(record, before)
          : before && { ...nextRow(before, before), version: before.version, deleted: 1 as const }
        if (row) rows.set(id, row)
        if (record?.type !== 'character' || !row || !before?.data) continue
        const timelineId = companionId('history', id)
        const kept = rows.get(timelineId) ?? (await records.get(timelineId))
        for (const added of timelineRows(before, row, kept, cause)) rows.set(added.id, added)
      }
      await shelve(
        this.database,
        current.flatMap(placeOf),
        plainWrites.flatMap(({ summary }) => summary ?? []),
      )
      return [...rows.values()]
    })
  }

  /** Puts a record in the place of a damaged row, which is set aside. False if another reader got there first. */
  async replace(record: AnyRecord, revision?: number): Promise<boolean> {
    let replaced = false
    await this.journal.write(async () => {
      const damaged = await this.database.records.get(record.id)
      if (!damaged || (revision ?? damaged.revision) !== damaged.revision) return []
      refuseNewer(damaged.version)
      replaced = true
      await shelve(this.database, placeOf(damaged), [])
      return [nextRow(record, damaged), asideRow(damaged)]
    })
    return replaced
  }

  private async interpret(id: string, stored: StoredRecord | undefined): Promise<Reading> {
    const nothing = { id, revision: stored?.revision ?? 0, record: null }
    if (!stored || stored.deleted) return nothing
    const { record, problem } = await openStored(stored)
    if (record) return { ...nothing, record }
    // What a newer release wrote is not damaged, and is never touched.
    const rescued =
      stored.version > FORMAT_VERSION ? null : await this.rescue(stored, problem).catch(() => null)
    return rescued ?? { ...nothing, problem }
  }

  /** With no sound copy, a damaged row stays where it is. */
  private async rescue(damaged: StoredRecord, problem: Message): Promise<Reading | null> {
    const copy = await this.rescuer?.copyOf(damaged)
    const record = copy && !copy.deleted ? (await openStored(copy)).record : null
    if (!record) return null
    if (await this.replace(record, damaged.revision)) this.rescuer?.rescued(problem)
    return { id: damaged.id, revision: damaged.revision + 1, record }
  }
}
