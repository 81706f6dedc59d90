import { partition } from 'es-toolkit/array'
import { JsonBytes } from '@/formats/bytes/json-bytes'
import { reasonOf } from '@/formats/problems'
import { soundnessOf, type StoredRecord } from '@/formats/matricule/stored-record'
import {
  contentsChangeOf,
  FILES_AT_ONCE,
  lineageSchema,
  type Batch,
  type Lineage,
  type Vault,
} from '@/formats/matricule/vault'
import type { Message } from '@/core/i18n/message'
import type { OutboxEntry } from './database'
import { idsOfEntry, queuedIds } from './outbox'
import type { Repository } from './repository'
import { allIds, readRows } from './rows'

/** Gathers a burst of keystrokes into one write. */
const GATHER_MS = 120
const RETRY_MS = 3000
/** Small enough that an edit never waits long behind a batch. */
const BATCH = { rows: 1500, length: 6_000_000 }
/** The outbox is brought up to date, and other windows get their turn, after this many. */
const BATCHES_AT_ONCE = 8

type Rows = string[] | Batch

export interface MirrorView {
  waiting: number
  problem: Message | null
}

/** One window at a time sends to the mirror or compares it with the database. */
export function holdingCopies<Result>(task: () => Promise<Result>): Promise<Result> {
  return navigator.locks.request('matricule-copies', task)
}

/** The bytes are copied, since the next batch is made ready in the same place. */
const asSent = (rows: readonly StoredRecord[], bytes: Uint8Array): Rows =>
  rows.length > FILES_AT_ONCE
    ? { ...contentsChangeOf(rows), bytes: bytes.slice() }
    : rows.map((row) => JSON.stringify(row))

/** Empties the outbox into the mirror, and keeps trying until it can. */
export class MirrorSync {
  private attached = false
  private running: Promise<void> | undefined
  private timer: ReturnType<typeof setTimeout> | undefined
  /** What this window has stored and the mirror has yet to receive, so that two copies exist meanwhile. */
  private readonly unsent = new Map<string, { row: StoredRecord; sequence: number }>()
  private lastWritten = 0

  constructor(
    private readonly repository: Repository,
    private readonly vault: Vault,
    private readonly view: MirrorView,
  ) {}

  get unsentRows(): StoredRecord[] {
    return [...this.unsent.values()].map(({ row }) => row)
  }

  async start(): Promise<void> {
    const { journal, database } = this.repository
    journal.onWritten((rows, sequence) => {
      for (const row of rows) this.unsent.set(row.id, { row, sequence })
      this.lastWritten = sequence
      this.view.waiting = Math.max(this.view.waiting, this.unsent.size, 1)
      this.soon(GATHER_MS)
    })
    database.on('close', () => this.soon(GATHER_MS))
    this.view.waiting = (await queuedIds(database)).length
  }

  /** Sends all that is waiting, and tells whether the mirror is now whole. */
  async drain(): Promise<boolean> {
    await this.running
    await (this.running ??= this.run())
    return this.view.problem === null
  }

  private soon(wait: number): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined
      void this.drain()
    }, wait)
  }

  private async run(): Promise<void> {
    try {
      // The folder may have been deleted or swapped, so a second attempt looks at it afresh.
      await this.sendAll().catch(() => this.sendAll())
      this.view.problem = null
    } catch (error) {
      this.view.problem = reasonOf(error)
      this.soon(RETRY_MS)
    }
    this.running = undefined
  }

  private async sendAll(): Promise<void> {
    const wasAttached = this.attached
    this.attached = false
    await this.repository.mender?.reopen()
    if (!wasAttached) await holdingCopies(() => this.attach())
    while (await holdingCopies(() => this.sendSome()));
    this.attached = true
  }

  private async lineage(): Promise<Lineage> {
    return lineageSchema.parse(await this.repository.journal.identity())
  }

  /** Queues whatever the mirror lacks. */
  private async attach(): Promise<void> {
    const { database, journal } = this.repository
    const copied = await this.vault.attachMirror({ lineage: await this.lineage(), merged: false })
    const known = new Set([...copied, ...(await queuedIds(database))])
    const lacking = (await allIds(database)).filter((id) => !known.has(id))
    if (lacking.length > 0) await journal.adopt([], lacking)
  }

  /** A damaged row must not replace what may be the only sound copy. */
  private async soundRows(entry: OutboxEntry): Promise<StoredRecord[]> {
    const rows: StoredRecord[] = []
    const unknown: string[] = []
    for (const id of idsOfEntry(entry)) {
      const kept = this.unsent.get(id)
      if (kept && kept.sequence === entry.sequence) rows.push(kept.row)
      else unknown.push(id)
    }
    for (const row of unknown.length > 0 ? await readRows(this.repository.database, unknown) : [])
      if (row && (await soundnessOf(row)) === 'sound') rows.push(row)
    return rows
  }

  /** At least one, so that the mark is written even if no row is. */
  private async *batchesOf(entries: readonly OutboxEntry[]): AsyncGenerator<[OutboxEntry[], Rows]> {
    const lines = new JsonBytes()
    let next = 0
    do {
      const first = next
      const rows: StoredRecord[] = []
      let count = 0
      for (const entry of entries.slice(first)) {
        for (const row of await this.soundRows(entry)) {
          rows.push(row)
          lines.add(row, '\n')
        }
        next++
        count += idsOfEntry(entry).length
        if (count >= BATCH.rows || lines.length > BATCH.length) break
      }
      yield [entries.slice(first, next), asSent(rows, lines.take())]
    } while (next < entries.length)
  }

  /** Sends a few batches, each made ready while the last is written. Tells whether more is waiting. */
  private async sendSome(): Promise<boolean> {
    const { database } = this.repository
    const { outbox, meta } = database
    const queued: OutboxEntry[] = []
    let lineage = await this.lineage()
    const asked = lineage.sequence
    const entries = await outbox.orderBy('lane').toArray()

    /** The outbox as it now is. A record written again meanwhile is still to be sent. */
    const sentAndLeft = async (): Promise<[OutboxEntry[], OutboxEntry[]]> => {
      const sequences = new Map(queued.map(({ id, sequence }) => [id, sequence]))
      const now = (await this.lineage()).sequence === asked ? entries : await outbox.toArray()
      return partition(now, ({ id, sequence }) => sequences.has(id) && sequences.get(id) === sequence)
    }
    let [waiting, batches] = [0, 0]
    let writing: Promise<void> | undefined
    try {
      for await (const [taken, rows] of this.batchesOf(entries)) {
        queued.push(...taken)
        ;[lineage, waiting] = await database.transaction('r', [outbox, meta], async () => {
          const [, left] = await sentAndLeft()
          return [await this.lineage(), left.flatMap(idsOfEntry).length] as const
        })
        await writing
        writing = this.vault.writeMirror({ lineage, rows, waiting })
        writing.catch(() => undefined)
        // An edit made meanwhile goes next.
        if (lineage.sequence !== asked || ++batches === BATCHES_AT_ONCE) break
      }
    } finally {
      await writing
    }
    if (queued.length > 0) {
      await database.transaction('rw', [outbox, meta], async () => {
        const [sent] = await sentAndLeft()
        await outbox.bulkDelete(sent.map(({ id }) => id))
        await meta.update('identity', { mirrored: lineage.sequence })
      })
    }

    for (const entry of queued)
      for (const id of idsOfEntry(entry))
        if (this.unsent.get(id)?.sequence === entry.sequence) this.unsent.delete(id)
    // Another tab may have sent the rest.
    if (waiting === 0)
      for (const [id, { sequence }] of this.unsent) if (sequence <= lineage.sequence) this.unsent.delete(id)
    this.view.waiting = Math.max(waiting, this.unsent.size, Number(this.lastWritten > lineage.sequence))
    return this.view.waiting > 0
  }
}
