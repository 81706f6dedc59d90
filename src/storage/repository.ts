import { zip } from 'es-toolkit/array'
import { FORMAT_VERSION, refuseNewer } from '@/formats/matricule/migrations'
import { mapInSlices } from '@/formats/slices'
import { isRunningFight, withSteps } from '@/formats/matricule/stepped-fight'
import type { Json } from '@/core/data/patch'
import type { FightStep } from '@/core/records/steps'
import { isAltered, openStored, type StoredRecord } from '@/formats/matricule/stored-record'
import { msg, Refusal, type Message } from '@/core/i18n/message'
import { childOf } from '@/core/data/objects'
import { companionId, type AnyRecord, type RecordType } from '@/core/records/records'
import { bundledRows, bundleKeys } from './bundles'
import type { Database } from './database'
import { afterRow, asideRow, Journal, nextRow } from './journal'
import { allIds, eachRow, isStandIn, listIds, readRows } from './rows'
import { dropDamagedSummaries, storeSummaries, type Place } from './summaries'
import { emptied, readPages, StepWriter } from './step-pages'
import type { Summary } from './summary'
import { hasTimeline, timelineRows, type Cause } from './timelines'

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
  /** For a deletion, the record with edits that were never stored. The bin then holds them. */
  edited?: AnyRecord
  cause: Cause
  summary?: Summary
  /** For a running fight: all that leads to it from its base. Only they need be stored. */
  steps?: FightStep[]
}

/** Puts right, from the other copies, what the repository finds wrong with the database. */
export interface Mender {
  /** Replaces those of these records that have a sounder copy. */
  mend(ids: readonly string[]): Promise<void>
  /** Opens a database that a failure has closed, and fills it again if it was emptied. Refuses while it cannot. */
  reopen(): Promise<void>
  /** Refuses with the cause, if the disk is what fails. */
  checkRoom(): Promise<void>
}

/** Another window wrote these records first. */
export class Conflict extends Error {
  constructor(readonly ids: string[]) {
    super(`Changed elsewhere: ${ids.join(', ')}`)
  }
}

/** IndexedDB charges by the request, and the ids of an import are nearly all new. */
const MOST_ASKED_ONE_BY_ONE = 500

/** IndexedDB cannot clone a Vue proxy, however deep it hides. */
function plain<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value
}

/** Where a stored character's summary is, whatever state the row is in. */
function placeOf(row: StoredRecord | undefined): Place[] {
  const campaignId = row?.type === 'character' && childOf(row.data, 'campaignId')
  return row && typeof campaignId === 'string' ? [{ id: row.id, campaignId }] : []
}

function tombstone(before: StoredRecord, edited: AnyRecord | undefined): StoredRecord {
  const row = edited ? nextRow(edited, before) : { ...nextRow(before, before), version: before.version }
  return { ...row, deleted: 1 }
}

/** Reads and writes records. Only the Workspace calls `write`. */
export class Repository {
  readonly journal: Journal
  mender: Mender | undefined
  /** Damaged rows with no better copy, which are not searched for again. */
  private readonly beyondMending = new Map<string, StoredRecord>()
  private readonly stepWriter = new StepWriter()

  constructor(readonly database: Database) {
    this.journal = new Journal(database)
    this.journal.onWritten((rows) => rows.length === 0 && this.stepWriter.forget())
  }

  /** Deleted ones included, and each fight with its steps played. */
  async rows(ids: readonly string[]): Promise<(StoredRecord | undefined)[]> {
    const rows = await this.stored(ids)
    for (const [index, row] of rows.entries())
      if (isRunningFight(row)) rows[index] = withSteps(row, await readPages((it) => this.stored(it), row))
    return rows
  }

  /** A running fight as it was last written whole, and its steps since. Null for one of an older format. */
  async stepsOf(fightId: string): Promise<{ start: Json; steps: FightStep[] } | null> {
    const [row] = await this.stored([fightId])
    if (row?.version !== FORMAT_VERSION) return null
    const pages = await readPages((ids) => this.stored(ids), row)
    return { start: row.data as Json, steps: pages.flatMap(({ data }) => data.steps) }
  }

  /** As they are stored. A damaged one is mended first, where it can be. */
  private async stored(ids: readonly string[]): Promise<(StoredRecord | undefined)[]> {
    await this.mender?.reopen()
    const rows = await readRows(this.database, ids)
    const damaged = rows.flatMap((row) => (row && this.needsMending(row) ? row.id : []))
    if (damaged.length === 0) return rows
    const mended = await this.mend(damaged)
    return rows.map((row) => (row && mended.get(row.id)) ?? row)
  }

  /** Any number of them, a few at a time. */
  each(ids: readonly string[]): AsyncGenerator<StoredRecord> {
    return eachRow(ids, (chunk) => this.rows(chunk))
  }

  async read(ids: string[]): Promise<Reading[]> {
    const stored = await this.rows(ids)
    return Promise.all(ids.map((id, index) => this.interpret(id, stored[index])))
  }

  async idsOf(type: RecordType, deleted: 0 | 1 = 0): Promise<string[]> {
    await this.mender?.reopen()
    return listIds(this.database, type, deleted)
  }

  async idsIn(campaignId: string, type: RecordType, deleted: 0 | 1 = 0): Promise<string[]> {
    await this.mender?.reopen()
    return listIds(this.database, type, deleted, campaignId)
  }

  /**
   * All or nothing. Each record's revision becomes its base plus one. `archive` is what a backup
   * brings back besides, such as timelines and the bin; each row is kept only if its id is free.
   */
  async write(writes: Write[], archive: readonly StoredRecord[] = []): Promise<void> {
    // Bulk work comes from files, not from screens, so it is copied only once it has failed.
    let isCopied = writes.length <= MOST_ASKED_ONE_BY_ONE
    const copied = (it: Write): Write => (it.steps ? { ...it, steps: plain(it.steps) } : plain(it))
    await this.persistently(
      async () => {
        const copies = isCopied ? await mapInSlices(writes, copied) : writes
        isCopied = true
        await this.attempt(copies, archive)
      },
      () => [...writes.flatMap(({ id }) => [id, companionId('history', id)]), ...archive.map(({ id }) => id)],
    )
  }

  /** Runs a write. If it fails, what may have caused that is put right, and it runs once more. */
  private async persistently(write: () => Promise<void>, idsRead: () => string[]): Promise<void> {
    try {
      return await write()
    } catch (error) {
      if (error instanceof Conflict) throw error
    }
    try {
      this.stepWriter.forget()
      await this.rows(idsRead())
      await dropDamagedSummaries(this.database)
      await write()
    } catch (error) {
      if (!(error instanceof Conflict || error instanceof Refusal)) await this.mender?.checkRoom()
      throw error
    }
  }

  /** Inside a transaction, which can wait for no mending, and which Chromium aborts on an unreadable value. */
  private async current(ids: readonly string[]): Promise<(StoredRecord | undefined)[]> {
    const standIns = ids
      .map((id) => this.beyondMending.get(id))
      .map((row) => (row && isStandIn(row) ? row : null))
    const taken = ids.length > MOST_ASKED_ONE_BY_ONE ? new Set(await allIds(this.database)) : undefined
    const asked = ids.filter((id, index) => !standIns[index] && taken?.has(id) !== false)
    const found = new Map(zip(asked, await this.database.records.bulkGet(asked)))
    const lacking = asked.filter((id) => found.get(id) === undefined)
    const keys = lacking.length > 0 ? await bundleKeys(this.database) : []
    for (const [id, row] of await bundledRows(this.database, keys, lacking))
      found.set(id, row as StoredRecord)
    const rows = ids.map((id) => found.get(id))
    if (rows.some((row) => row === null || (row && this.needsMending(row))))
      throw new Refusal(msg('problem.damagedRow'))
    return rows.map((row, index) => standIns[index] ?? row)
  }

  private async attempt(all: Write[], archive: readonly StoredRecord[]): Promise<void> {
    const read = (ids: readonly string[]): Promise<(StoredRecord | undefined)[]> => this.current(ids)
    const written = await this.journal.write(async () => {
      const rows = new Map<string, StoredRecord>()
      const writes: Write[] = []
      for (const write of all) {
        const { id, base, record, steps } = write
        const pages =
          steps &&
          record?.type === 'fight' &&
          (await this.stepWriter.append(read, id, record.data.name, base, steps))
        if (pages) for (const page of pages) rows.set(page.id, plain(page))
        else writes.push(steps ? plain(write) : write)
      }

      const current = await this.current(writes.map(({ id }) => id))
      for (const [index, row] of current.entries()) {
        if (!isRunningFight(row)) continue
        const pages = await readPages(read, row)
        current[index] = withSteps(row, pages)
        for (const page of pages) rows.set(page.id, emptied(page))
      }
      const stale = writes.filter(({ base }, index) => (current[index]?.revision ?? 0) !== base)
      if (stale.length > 0) throw new Conflict(stale.map(({ id }) => id))

      const occupants = await this.current(archive.map(({ id }) => id))
      archive.forEach((row, index) => {
        const occupant = occupants[index]
        if (!occupant || occupant.data === null) rows.set(row.id, { ...row, ...afterRow(occupant) })
      })

      for (const [index, { id, record, edited, cause }] of writes.entries()) {
        const before = current[index]
        const row = record ? nextRow(record, before) : before && tombstone(before, edited)
        if (row) rows.set(id, row)
        if (!hasTimeline(record?.type) || !row || !before?.data) continue
        const timelineId = companionId('history', id)
        const kept = rows.get(timelineId) ?? (await this.current([timelineId]))[0]
        for (const added of timelineRows(before, row, kept, cause)) rows.set(added.id, added)
      }
      await storeSummaries(
        this.database,
        current.flatMap(placeOf),
        writes.flatMap(({ summary }) => summary ?? []),
      )
      return [...rows.values()]
    })
    for (const { id } of written) this.beyondMending.delete(id)
  }

  /** Puts a record in the place of a damaged row, which is set aside. */
  async replace(record: AnyRecord): Promise<void> {
    const [damaged] = await this.rows([record.id])
    if (!damaged) return
    refuseNewer(damaged.version)
    await this.journal.write(async () => {
      await storeSummaries(this.database, placeOf(damaged), [])
      return [nextRow(record, damaged), asideRow(damaged)]
    })
    this.beyondMending.delete(record.id)
  }

  /** What a newer release wrote is not damaged, and is never touched. */
  private isMendable({ id, version }: StoredRecord): boolean {
    return !(version > FORMAT_VERSION) && !this.beyondMending.has(id)
  }

  private needsMending(row: StoredRecord): boolean {
    return this.isMendable(row) && isAltered(row)
  }

  /** Gives the rows as they then are. With no sounder copy, a damaged row stays where it is. */
  private async mend(ids: readonly string[]): Promise<Map<string, StoredRecord>> {
    await this.mender?.mend(ids).catch(() => undefined)
    const rows = (await readRows(this.database, ids)).filter((row) => row !== undefined)
    for (const row of rows) if (isAltered(row)) this.beyondMending.set(row.id, row)
    return new Map(rows.map((row) => [row.id, row]))
  }

  private async interpret(id: string, stored: StoredRecord | undefined, isMended = false): Promise<Reading> {
    const nothing = { id, revision: stored?.revision ?? 0, record: null }
    if (!stored || stored.deleted) return nothing
    if (isStandIn(stored)) return { ...nothing, problem: msg('problem.damagedRow') }
    const { record, problem } = await openStored(stored)
    if (record) return { ...nothing, record }
    if (isMended || !this.isMendable(stored)) return { ...nothing, problem }
    await this.mend([id])
    return this.interpret(id, (await this.rows([id]))[0], true)
  }
}
