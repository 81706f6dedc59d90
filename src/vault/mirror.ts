import { chunk } from 'es-toolkit/array'
import { fileOf } from '@/formats/matricule/backup'
import { refuseNewer } from '@/formats/matricule/migrations'
import { parseAt } from '@/formats/problems'
import {
  clockOf,
  isAltered,
  soundnessOf,
  storedRecordSchema,
  type StoredRecord,
} from '@/formats/matricule/stored-record'
import {
  contentsChangeOf,
  FILES_AT_ONCE,
  follows,
  markOf,
  markSchema,
  type Batch,
  type Lineage,
  type Mark,
  type MirrorStatus,
} from '@/formats/matricule/vault'
import { sameData } from '@/core/data/hash'
import { msg, Refusal } from '@/core/i18n/message'
import { BatchFiles } from './batch-files'
import { Contents } from './contents'
import { dated, unlessMissing, type Disk, type Queue } from './disk'
import { encodeJson, jsonAt, jsonIn, RecordFiles, type Key } from './record-files'

/** The record under a key, or null where its file is missing or unreadable. */
type Found = [key: Key, row: StoredRecord | null]

/** The second copy of every record, which follows each write of the database. */
export class Mirror {
  readonly folder: string
  readonly contents: Contents
  private readonly markPath: string
  private readonly asideFolder: string
  private readonly files: RecordFiles
  private readonly batches: BatchFiles
  /** The mark that this process last wrote. Without one, it may write nothing. */
  private attached: Mark | null = null
  private unpacking: Promise<void> | undefined
  private readers = 0

  constructor(
    private readonly disk: Disk,
    root: string,
    private readonly inTurn: Queue,
  ) {
    this.folder = disk.join(root, 'mirror')
    this.markPath = disk.join(this.folder, 'mirror.json')
    this.asideFolder = disk.join(root, 'set-aside')
    this.files = new RecordFiles(disk, this.folder)
    this.batches = new BatchFiles(disk, disk.join(this.folder, 'to-unpack'))
    this.contents = new Contents(disk, disk.join(root, 'mirror-contents.json'))
  }

  status(): Promise<MirrorStatus> {
    return this.inTurn(async () => ({ mark: await this.readMark(), hasRecords: await this.hasRecords() }))
  }

  /** Gives the ids that it has. */
  attach(lineage: Lineage, merged: boolean): Promise<string[]> {
    return this.inTurn(async () => {
      const mark = (await this.readMark()) ?? this.attached
      this.attached = null
      refuseNewer(mark?.version ?? 1)
      if (!merged && !follows(lineage, mark) && (await this.hasRecords()))
        throw new Refusal(msg('problem.databaseBehind'))
      await this.disk.makeFolder(this.folder)
      await this.writeMark(markOf(lineage, mark?.waiting ?? 0))
      const ids = (await this.files.keys(true)).map(({ id }) => id)
      for (const name of await this.batches.names())
        for (const { id } of await this.batches.read(name)) ids.push(id)
      void this.unpack()
      return ids
    })
  }

  /** Once this returns, the rows are on disk. Each text is a row as JSON. */
  write(lineage: Lineage, sent: string[] | Batch, waiting: number): Promise<void> {
    return this.inTurn(async () => {
      const rows = Array.isArray(sent) ? sent.map((line) => parseAt(storedRecordSchema, jsonIn(line))) : []
      // The folder may have been swapped for another profile's since it was attached.
      const found = await this.readMark()
      refuseNewer(found?.version ?? 1)
      if (!this.attached || !follows(lineage, found ?? this.attached))
        throw new Refusal(msg('problem.databaseBehind'))
      // The mark goes first: it must never claim less than the files hold.
      const mark = markOf(lineage, waiting)
      if (!sameData(mark, found)) await this.writeMark(mark)
      await (Array.isArray(sent) ? this.writeFiles(rows) : this.batches.add(sent.bytes))
      await this.disk.flush(this.folder)
      await this.contents.note(Array.isArray(sent) ? contentsChangeOf(rows) : sent)
      void this.unpack()
    })
  }

  /** Every row as it is found, sound or not, or only these. A file that cannot be read gives its name. */
  async *rows(ids?: readonly string[]): AsyncGenerator<StoredRecord | string> {
    for await (const [key, row] of this.found(ids && new Set(ids))) yield row ?? fileOf(key)
  }

  /** Every sound row. Any other gives the name of its file, and its id to `onDamaged`. */
  async *soundRows(onDamaged: (id: string) => void): AsyncGenerator<StoredRecord | string> {
    for await (const [key, row] of this.found()) {
      if (row && (await soundnessOf(row)) === 'sound') {
        await this.contents.note(contentsChangeOf([row]))
        yield row
      } else {
        onDamaged(key.id)
        yield fileOf(key)
      }
    }
  }

  giveUp(ids: readonly string[]): Promise<void> {
    return this.inTurn(async () => {
      const lost = new Set(ids)
      for (const key of await this.files.keys())
        if (lost.has(key.id)) await this.files.setAside(key, this.asideFolder)
      await this.contents.forget(ids)
    })
  }

  setAside(): Promise<void> {
    return this.inTurn(async () => {
      this.attached = null
      await this.disk.makeFolder(this.asideFolder)
      const kept = this.disk.join(this.asideFolder, dated('mirror'))
      await unlessMissing(this.disk.move(this.folder, kept), undefined)
      await this.contents.forget()
    })
  }

  /** Gives the batches' rows their own files, a few at a time so that an edit never waits long. */
  unpack(): Promise<void> {
    const unpackAll = async (): Promise<void> => {
      for (let [name] = await this.batches.names(); name; [name] = await this.batches.names()) {
        for (const rows of chunk(await this.batches.read(name), FILES_AT_ONCE)) {
          // Rows that have no second copy yet come first. Their last batch calls again.
          if (!this.attached || this.attached.waiting || this.readers > 0) return
          await this.inTurn(async () => {
            const isNews = await Promise.all(rows.map(async (it) => !(await this.laterThan(it))))
            if (this.attached) await this.writeFiles(rows.filter((_, index) => isNews[index]))
          })
        }
        if (this.readers > 0) return
        await this.batches.remove(name)
      }
    }
    // After a failure the rows are still in their batch, and the next write tries again.
    return (this.unpacking ??= unpackAll()
      .catch(() => undefined)
      .finally(() => (this.unpacking = undefined)))
  }

  /** A record's own file, where it outdates a batch's row. */
  private async laterThan(row: StoredRecord): Promise<StoredRecord | null> {
    const filed = await this.files.read(row)
    if (!filed || isAltered(filed)) return null
    return isAltered(row) || clockOf(filed) > clockOf(row) ? filed : null
  }

  /** Each record once. It goes round again for those written meanwhile, which the others may already refer to. */
  private async *found(wanted?: ReadonlySet<string>): AsyncGenerator<Found> {
    const seen = new Set<string>()
    const batchesSeen = new Set<string>()
    const isNew = ({ id }: Key): boolean => wanted?.has(id) !== false && seen.size < seen.add(id).size
    this.readers++
    try {
      for (let before = -1; before < seen.size;) {
        before = seen.size
        // In turn, so that what the contents list is already in a file or a batch.
        const [batches, keys, listed] = await this.inTurn(() =>
          Promise.all([this.batches.names(), this.files.keys(), this.contents.all()]),
        )
        for (const name of batches.filter((it) => !batchesSeen.has(it)).reverse()) {
          batchesSeen.add(name)
          for (const row of await this.batches.read(name))
            if (isNew(row)) yield [row, (await this.laterThan(row)) ?? row]
        }
        for (const key of [...keys, ...listed]) if (isNew(key)) yield [key, await this.files.read(key)]
      }
    } finally {
      this.readers--
      void this.unpack()
    }
  }

  /** A damaged file is kept, not written over. */
  private async writeFiles(rows: readonly StoredRecord[]): Promise<void> {
    for (const row of rows) {
      const filed = await this.files.read(row)
      if (!filed || (await soundnessOf(filed)) !== 'sound') await this.files.setAside(row, this.asideFolder)
    }
    await this.files.write(rows)
  }

  private async hasRecords(): Promise<boolean> {
    return (await this.files.hasAny()) || (await this.batches.names()).length > 0
  }

  private async readMark(): Promise<Mark | null> {
    return markSchema.safeParse(await jsonAt(this.disk, this.markPath)).data ?? null
  }

  private async writeMark(mark: Mark): Promise<void> {
    await this.disk.write(this.markPath, encodeJson(mark))
    this.attached = mark
  }
}
