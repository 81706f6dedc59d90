import { mkdir, open, opendir, readdir, readFile, rename, rm } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { writeBackup } from '@/formats/backup'
import { decodeText } from '@/formats/decode'
import { refuseNewer } from '@/formats/migrations'
import { parseAt } from '@/formats/problems'
import { storedRecordSchema, type StoredRecord } from '@/formats/stored-record'
import { isAhead, markSchema, recordKeySchema, type Mark, type MirrorStatus } from '@/formats/vault'
import { msg, Refusal } from '@/rules/core/message'
import { codeOf, unlessMissing, writeBytes } from './files'

const MARK_FILE = 'mirror.json'
const RECORD_FILE = /^_?([a-z0-9-]+)\.json$/
const LEFTOVER = /\.json\.tmp-/
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/
const WRITES_AT_ONCE = 8

type Key = Pick<StoredRecord, 'id' | 'type'>

const safe = (name: string): string => (RESERVED_ON_WINDOWS.test(name) ? `_${name}` : name)
const encode = (value: unknown): Uint8Array => new TextEncoder().encode(`${JSON.stringify(value, null, 2)}\n`)

/** Undefined if it is missing or is not JSON. An editor may have saved it in an encoding of its own. */
async function jsonAt(path: string): Promise<unknown> {
  const bytes = await unlessMissing(readFile(path), new Uint8Array())
  try {
    return JSON.parse(decodeText(bytes))
  } catch {
    return undefined
  }
}

/** A rename is only on disk once its folder is. Windows cannot flush a folder, and does not need to. */
async function flushFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return
  const handle = await open(folder, 'r')
  await handle.sync().finally(() => handle.close())
}

/** Every record as a readable file, `<type>/<id>.json`. Both names are kept to lower-case letters, digits and hyphens. */
export class Mirror {
  /** The ids whose files were damaged or gone when the mirror was last read whole. */
  lacking: string[] = []
  private attached: Mark | null = null
  /** The files that should be there, so that one deleted under the app is missed. */
  private expected = new Set<string>()

  constructor(readonly folder: string) {}

  async status(): Promise<MirrorStatus> {
    return { mark: await this.readMark(), hasRecords: await this.hasRecords() }
  }

  async attach(mark: Mark, merged: boolean): Promise<string[]> {
    this.attached = null
    const status = await this.status()
    refuseNewer(status.mark?.version ?? 1)
    if (isAhead(status, mark) && !merged) throw new Refusal(msg('problem.databaseBehind'))
    await mkdir(this.folder, { recursive: true })
    await this.writeMark(mark)
    const files = await this.files()
    this.expected = new Set(files.filter(isRecordFile))
    await Promise.all(
      files.filter((path) => LEFTOVER.test(basename(path))).map((path) => rm(path, { force: true })),
    )
    return files.flatMap((path) => RECORD_FILE.exec(basename(path))?.[1] ?? [])
  }

  async write(mark: Mark, rows: readonly StoredRecord[]): Promise<void> {
    if (mark.databaseId !== this.attached?.databaseId || mark.sequence < this.attached.sequence) {
      throw new Refusal(msg('problem.databaseBehind'))
    }
    const folders = [...new Set(rows.map((row) => dirname(this.pathOf(row))))]
    // The folder may have been swapped for another profile's since it was attached.
    const found = await this.readMark()
    refuseNewer(found?.version ?? 1)
    if (found && isAhead({ mark: found, hasRecords: true }, mark))
      throw new Refusal(msg('problem.databaseBehind'))
    // The mark goes first: it must never claim less than the files hold.
    if (mark.sequence > this.attached.sequence) await this.writeMark(mark)
    for (const folder of folders) {
      await mkdir(folder).catch((error: unknown) =>
        codeOf(error) === 'EEXIST' ? undefined : Promise.reject(error),
      )
    }
    for (let at = 0; at < rows.length; at += WRITES_AT_ONCE) {
      const writes = rows
        .slice(at, at + WRITES_AT_ONCE)
        .map((row) => writeBytes(this.pathOf(row), encode(row)))
      // All must have ended before a failure is told, or a retry could be overtaken by an older write.
      await Promise.allSettled(writes)
      await Promise.all(writes)
    }
    for (const row of rows) this.expected.add(this.pathOf(row))
    await Promise.all([this.folder, ...folders].map(flushFolder))
  }

  async read(key: Key): Promise<StoredRecord | null> {
    const row = await this.readAt(this.pathOf(key))
    return row?.id === key.id && row.type === key.type ? row : null
  }

  async asBackup(createdAt: string): Promise<Uint8Array> {
    return writeBackup(this.rows(), createdAt)
  }

  async moveTo(folder: string): Promise<void> {
    this.attached = null
    this.expected.clear()
    await mkdir(dirname(folder), { recursive: true })
    await unlessMissing(rename(this.folder, folder), undefined)
  }

  private async *rows(): AsyncGenerator<StoredRecord | string> {
    const lacking: string[] = []
    for (const path of new Set([...(await this.files()).filter(isRecordFile), ...this.expected])) {
      const row = await this.readAt(path).catch(() => null)
      if (!row) lacking.push(basename(path).replace(RECORD_FILE, '$1'))
      yield row ?? `${basename(dirname(path))}/${basename(path)}`
    }
    this.lacking = lacking
  }

  private async readAt(path: string): Promise<StoredRecord | null> {
    return storedRecordSchema.safeParse(await jsonAt(path)).data ?? null
  }

  private async readMark(): Promise<Mark | null> {
    return markSchema.safeParse(await jsonAt(join(this.folder, MARK_FILE))).data ?? null
  }

  private async writeMark(mark: Mark): Promise<void> {
    await writeBytes(join(this.folder, MARK_FILE), encode(mark))
    this.attached = mark
  }

  private pathOf(key: Key): string {
    const { id, type } = parseAt(recordKeySchema, key)
    return join(this.folder, safe(type), `${safe(id)}.json`)
  }

  private async folders(): Promise<string[]> {
    const entries = await unlessMissing(readdir(this.folder, { withFileTypes: true }), [])
    return entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(this.folder, name))
  }

  /** Asked at every start, so it stops at the first file. */
  private async hasRecords(): Promise<boolean> {
    for (const folder of await this.folders())
      for await (const { name } of await opendir(folder)) if (isRecordFile(name)) return true
    return false
  }

  private async files(): Promise<string[]> {
    const lists = await Promise.all(
      (await this.folders()).map(async (folder) => (await readdir(folder)).map((name) => join(folder, name))),
    )
    return lists.flat()
  }
}

function isRecordFile(path: string): boolean {
  return RECORD_FILE.test(basename(path))
}
