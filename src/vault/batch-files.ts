import type { StoredRecord } from '@/formats/matricule/stored-record'
import { entriesOf, unlessMissing, type Disk } from './disk'
import { asRow, jsonIn } from './record-files'

const BATCH_FILE = /^\d{10}\.jsonl$/

/** Bulk work, many rows to a file: one flush then serves hundreds of records, where each would take its own. */
export class BatchFiles {
  constructor(
    private readonly disk: Disk,
    private readonly folder: string,
  ) {}

  /** Oldest first. */
  async names(): Promise<string[]> {
    const entries = await unlessMissing(entriesOf(this.disk, this.folder), [])
    return entries.flatMap(({ name }) => (BATCH_FILE.test(name) ? name : [])).sort()
  }

  async add(bytes: Uint8Array): Promise<void> {
    const number = Number.parseInt((await this.names()).at(-1) ?? '0') + 1
    await this.disk.makeFolder(this.folder)
    const path = this.disk.join(this.folder, `${String(number).padStart(10, '0')}.jsonl`)
    await this.disk.write(path, bytes)
    await this.disk.flush(this.folder)
  }

  /** A line that cannot be read is passed over: its record is then missed like any other. */
  async read(name: string): Promise<StoredRecord[]> {
    const bytes = await unlessMissing(this.disk.read(this.disk.join(this.folder, name)), new Uint8Array())
    return new TextDecoder()
      .decode(bytes)
      .split('\n')
      .flatMap((line) => asRow(jsonIn(line)) ?? [])
  }

  remove(name: string): Promise<void> {
    return this.disk.remove(this.disk.join(this.folder, name))
  }
}
