import { FORMAT_VERSION, refuseNewer } from '@/formats/migrations'
import { openStored, type StoredRecord } from '@/formats/stored-record'
import type { Message } from '@/rules/core/message'
import { companionId, type AnyRecord, type Campaign, type RecordType } from '@/rules/core/records'
import type { Database, Summary } from './database'
import { asideRow, Journal, nextRow } from './journal'
import { stampOf, summarize } from './summaries'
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
    const { records, summaries } = this.database
    const plainWrites = plain(writes)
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
      await summaries.bulkPut(plainWrites.flatMap(({ summary }) => summary ?? []))
      await summaries.bulkDelete(writes.flatMap(({ id, summary }) => (summary ? [] : id)))
      return [...rows.values()]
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
      const keeping = this.database.transaction('rw', [records, summaries], async () => {
        // A character edited meanwhile already has a newer summary.
        const now = await records.bulkGet(readings.map(({ id }) => id))
        const unchanged = readings.filter(({ revision }, index) => now[index]?.revision === revision)
        await summaries.bulkPut(unchanged.flatMap(({ id }) => fresh.get(id) ?? []))
      })
      // Only a cache: a full disk must not keep the roster from opening.
      await keeping.catch(() => undefined)
    }
    return {
      summaries: ids.flatMap((id) => fresh.get(id) ?? []),
      unreadable: readings.filter((it) => it.problem),
    }
  }

  /** Puts a record in the place of a damaged row, which is set aside. False if another reader got there first. */
  async replace(record: AnyRecord, revision?: number): Promise<boolean> {
    let replaced = false
    await this.journal.write(async () => {
      const damaged = await this.database.records.get(record.id)
      if (!damaged || (revision ?? damaged.revision) !== damaged.revision) return []
      refuseNewer(damaged.version)
      replaced = true
      await this.database.summaries.delete(record.id)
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
