import * as z from 'zod'
import { listedSchema, type ContentsChange, type Listed } from '@/formats/matricule/vault'
import { sameData } from '@/core/data/hash'
import type { Disk } from './disk'
import { jsonAt } from './record-files'

/** Gathers the keystrokes of a name, and the batches of an import, into one write. */
const GATHER_MS = 500

const listSchema = z.array(listedSchema).catch([])

/** The mirror's table of contents, kept outside it, so that a record whose file has gone is missed by name. */
export class Contents {
  private loading: Promise<Map<string, Listed>> | undefined
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(
    private readonly disk: Disk,
    private readonly path: string,
  ) {}

  async all(): Promise<Listed[]> {
    return [...(await this.listed()).values()]
  }

  async note(change: ContentsChange): Promise<void> {
    const listed = await this.listed()
    const news = change.listed.filter((entry) => !sameData(entry, listed.get(entry.id)))
    for (const entry of news) listed.set(entry.id, entry)
    const gone = change.emptied.filter((id) => listed.delete(id))
    if (news.length + gone.length > 0) this.timer ??= setTimeout(() => void this.save(), GATHER_MS)
  }

  /** These, or all. */
  async forget(ids?: readonly string[]): Promise<void> {
    const listed = await this.listed()
    for (const id of ids ?? [...listed.keys()]) listed.delete(id)
    await this.save()
  }

  /** Writes what is waiting. */
  async flush(): Promise<void> {
    if (this.timer) await this.save()
  }

  private listed(): Promise<Map<string, Listed>> {
    return (this.loading ??= jsonAt(this.disk, this.path)
      .catch(() => undefined)
      .then((json) => new Map(listSchema.parse(json).map((it) => [it.id, it]))))
  }

  /** It holds no data of its own, so a failure costs nothing that the next check does not put back. */
  private async save(): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    const bytes = new TextEncoder().encode(JSON.stringify(await this.all()))
    await this.disk.write(this.path, bytes).catch(() => undefined)
  }
}
