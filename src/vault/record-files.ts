import { partition } from 'es-toolkit/array'
import { FORMAT_VERSION } from '@/formats/matricule/migrations'
import { isEmptied, storedRecordSchema, type StoredRecord } from '@/formats/matricule/stored-record'
import { dated, entriesOf, unlessMissing, type Disk } from './disk'

const RECORD_FILE = /^_?([a-z0-9-]+)\.json$/
const TYPE_FOLDER = /^_?([a-z]+)$/
const LEFTOVER = /\.json\.tmp-/
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/

export type Key = Pick<StoredRecord, 'id' | 'type'>

const safe = (name: string): string => (RESERVED_ON_WINDOWS.test(name) ? `_${name}` : name)

export const encodeJson = (value: unknown): Uint8Array =>
  new TextEncoder().encode(`${JSON.stringify(value, null, 2)}\n`)

/** Undefined if it is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** Undefined if it is missing or is not JSON. */
export async function jsonAt(disk: Disk, path: string): Promise<unknown> {
  return jsonIn(new TextDecoder().decode(await unlessMissing(disk.read(path), new Uint8Array())))
}

/** The mirror's mark tells of a newer release, so a row that claims to be from one is only damaged. */
export function asRow(json: unknown): StoredRecord | null {
  const row = storedRecordSchema.safeParse(json).data
  return row && row.version <= FORMAT_VERSION ? row : null
}

/** Every record as a readable file, `<type>/<id>.json`. Both names are kept to lower-case letters, digits and hyphens. */
export class RecordFiles {
  constructor(
    private readonly disk: Disk,
    private readonly folder: string,
  ) {}

  /** Null if the file is missing, cannot be read, or is another record's. */
  async read(key: Key): Promise<StoredRecord | null> {
    const row = asRow(await jsonAt(this.disk, this.pathOf(key)).catch(() => undefined))
    return row?.id === key.id && row.type === key.type ? row : null
  }

  /** Rows are emptied last: a fight's steps must stay until the whole fight is there. */
  async write(rows: readonly StoredRecord[]): Promise<void> {
    for (const part of partition(rows, (row) => !isEmptied(row))) await this.writeAll(part)
  }

  private async writeAll(rows: readonly StoredRecord[]): Promise<void> {
    const folders = [...new Set(rows.map(({ type }) => this.folderOf(type)))]
    for (const folder of folders) await this.disk.makeFolder(folder)
    const writes = rows.map((row) => this.disk.write(this.pathOf(row), encodeJson(row)))
    // All must have ended before a failure is told, or a retry could be overtaken by an older write.
    await Promise.allSettled(writes)
    await Promise.all(writes)
    await Promise.all(folders.map((folder) => this.disk.flush(folder)))
  }

  /** Takes a record's file, if there is one, out to `folder`. */
  async setAside(key: Key, folder: string): Promise<void> {
    if ((await unlessMissing(this.disk.sizeOf(this.pathOf(key)), null)) === null) return
    await this.disk.makeFolder(folder)
    await this.disk.move(this.pathOf(key), this.disk.join(folder, `${dated(`${key.type}-${key.id}`)}.json`))
  }

  /** Asked at every start, so it stops at the first file. */
  async hasAny(): Promise<boolean> {
    for (const type of await this.types())
      for await (const { name } of this.disk.list(this.folderOf(type)))
        if (RECORD_FILE.test(name)) return true
    return false
  }

  /** With `tidy`, it also clears what a crash left half written. */
  async keys(tidy = false): Promise<Key[]> {
    const keys: Key[] = []
    for (const type of await this.types()) {
      const folder = this.folderOf(type)
      for (const { name } of await entriesOf(this.disk, folder)) {
        const id = RECORD_FILE.exec(name)?.[1]
        if (id) keys.push({ id, type })
        else if (tidy && LEFTOVER.test(name)) await this.disk.remove(this.disk.join(folder, name))
      }
    }
    return keys
  }

  private async types(): Promise<string[]> {
    const entries = await unlessMissing(entriesOf(this.disk, this.folder), [])
    return entries.flatMap(({ name, isFolder }) => (isFolder && TYPE_FOLDER.exec(name)?.[1]) || []).sort()
  }

  private folderOf(type: string): string {
    return this.disk.join(this.folder, safe(type))
  }

  private pathOf({ id, type }: Key): string {
    return this.disk.join(this.folderOf(type), `${safe(id)}.json`)
  }
}
