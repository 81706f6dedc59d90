import { reasonOf } from '@/formats/problems'
import { isEmptied, openStored, storedRecordSchema, type StoredRecord } from '@/formats/stored-record'
import type { Mark, Vault } from '@/formats/vault'
import type { Message } from '@/rules/core/message'
import type { Journal } from './journal'

/** Gathers a burst of keystrokes into one write, well inside the two seconds promised. */
const GATHER_MS = 400
const RETRY_MS = 3000
/** Small enough that an edit never waits long behind a batch. */
const BATCH_ROWS = 40

export interface MirrorView {
  waiting: number
  problem: Message | null
}

const markOf = ({ databaseId, sequence, version }: Mark): Mark => ({ databaseId, sequence, version })

/** Empties the outbox into the main process's mirror, and keeps trying until it can. */
export class MirrorSync {
  private attached = false
  private running: Promise<void> | undefined
  private timer: ReturnType<typeof setTimeout> | undefined
  /** The ids that the mirror has a copy of. */
  private copied = new Set<string>()

  constructor(
    private readonly journal: Journal,
    private readonly vault: Vault,
    private readonly view: MirrorView,
  ) {}

  start(): void {
    this.journal.onWritten(() => this.soon(GATHER_MS))
    this.soon(GATHER_MS)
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
      if (!this.attached) await this.attach()
      while (await this.sendBatch());
      this.view.problem = null
    } catch (error) {
      // The folder may have been deleted or swapped, so the next attempt looks at it afresh.
      this.attached = false
      this.view.problem = reasonOf(error)
      this.soon(RETRY_MS)
    }
    this.running = undefined
  }

  /** Queues whatever the mirror lacks: everything, if it is an older copy of itself. */
  private async attach(): Promise<void> {
    const { records, outbox } = this.journal.database
    const identity = await this.journal.identity()
    const { mark } = await this.vault.mirrorStatus()
    const ids = await records.toCollection().primaryKeys()
    const queue = async (wanted: string[]): Promise<void> => {
      const queued = new Set(await outbox.toCollection().primaryKeys())
      await outbox.bulkPut(wanted.filter((id) => !queued.has(id)).map((id) => ({ id, lane: 1 })))
    }
    // Before attaching, which makes the mark current and would hide this from a later start.
    if (mark && mark.sequence < identity.mirrored) await queue(ids)
    this.copied = new Set(await this.vault.attachMirror({ mark: markOf(identity), merged: false }))
    await queue(ids.filter((id) => !this.copied.has(id)))
    this.attached = true
  }

  /** A damaged row must not replace what may be the only sound copy. */
  private async isFit(row: StoredRecord): Promise<boolean> {
    if (!storedRecordSchema.safeParse(row).success) return false
    return !this.copied.has(row.id) || isEmptied(row) || (await openStored(row)).record !== null
  }

  /** Tells whether more is waiting. */
  private async sendBatch(): Promise<boolean> {
    const { database } = this.journal
    const { records, outbox, meta } = database
    const batch = await database.transaction('r', [records, outbox, meta], async () => {
      const ids = await outbox.orderBy('lane').limit(BATCH_ROWS).primaryKeys()
      const mark = markOf(await this.journal.identity())
      return { ids, mark, rows: await records.bulkGet(ids), waiting: await outbox.count() }
    })
    const { ids, mark } = batch
    this.view.waiting = batch.waiting

    const rows: StoredRecord[] = []
    for (const row of batch.rows) if (row && (await this.isFit(row))) rows.push(row)
    await this.vault.writeMirror({ mark, rows, complete: batch.waiting === ids.length })
    for (const { id } of rows) this.copied.add(id)
    if (ids.length === 0) return false

    this.view.waiting = await database.transaction('rw', [records, outbox, meta], async () => {
      // A record written again meanwhile stays in the outbox.
      const now = await records.bulkGet(ids)
      await outbox.bulkDelete(ids.filter((_, index) => now[index]?.revision === batch.rows[index]?.revision))
      await meta.update('identity', { mirrored: mark.sequence })
      return outbox.count()
    })
    return this.view.waiting > 0
  }
}
