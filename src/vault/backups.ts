import { clamp } from 'es-toolkit/math'
import pLimit from 'p-limit'
import * as z from 'zod'
import { backupText } from '@/formats/matricule/backup'
import { gzipped } from '@/formats/bytes/gzip'
import { reasonOf } from '@/formats/problems'
import type { StoredRecord } from '@/formats/matricule/stored-record'
import type { BackupReason, BackupStatus, Lineage } from '@/formats/matricule/vault'
import { Refusal, type Message } from '@/core/i18n/message'
import { BackupFolder } from './backup-folder'
import type { Disk } from './disk'
import type { Mirror } from './mirror'

const INTERVAL_MS = 15 * 60_000
/** Lets the app finish starting, and spaces the attempts after a failure. */
const SHORTEST_WAIT_MS = 20_000

/** Each field falls back by itself, so that one bad value does not cost the other. */
export const backupSettingsSchema = z.object({
  backupFolder: z.string().optional().catch(undefined),
  /** `of` is the database's id and sequence. */
  lastBackup: z
    .object({ of: z.string(), at: z.number(), name: z.string().optional() })
    .optional()
    .catch(undefined),
})
type Values = z.infer<typeof backupSettingsSchema>

export interface BackupSettings {
  readonly values: Values
  update(changes: Values): Promise<void>
}

const stateOf = ({ databaseId, sequence }: Lineage): string => `${databaseId}/${sequence}`

/** Stops a backup that would have holes in it. */
class Holes extends Error {}

/** Makes backups from the mirror, whenever it is whole and has changed. */
export class Backups {
  private problem: Message | null = null
  private lacking: string[] = []
  /** The state that the mirror holds in full; null while writes are still on their way. */
  private whole: Lineage | null = null
  private timer: ReturnType<typeof setTimeout> | undefined
  private readonly inTurn = pLimit(1)

  constructor(
    private readonly disk: Disk,
    private readonly usualFolder: string,
    private readonly mirror: Mirror,
    private readonly settings: BackupSettings,
    private readonly onChange: () => void,
  ) {}

  async folder(path = this.path): Promise<BackupFolder> {
    // A chosen folder that is missing may be an unplugged drive, and is not ours to create.
    if (path === this.usualFolder) await this.disk.makeFolder(path)
    const mark = this.whole ?? (await this.mirror.status().catch(() => null))?.mark
    const owner = mark?.databaseId ?? this.lastDatabaseId ?? 'unknown'
    return new BackupFolder(this.disk, path, owner)
  }

  async status(): Promise<BackupStatus> {
    const known = {
      folder: this.path,
      mirrorFolder: this.mirror.folder,
      lacking: this.lacking,
      databaseId: this.lastDatabaseId,
    }
    try {
      return { ...known, backups: await (await this.folder()).list(), problem: this.problem }
    } catch (error) {
      return { ...known, backups: [], problem: reasonOf(error) }
    }
  }

  mirrorChanged(whole: Lineage | null): void {
    this.whole = whole
    this.schedule()
  }

  /** A failure is thrown, and stays on show until a backup succeeds. Gives the records to mend first, if any. */
  make(reason: BackupReason): Promise<string[]> {
    return this.inTurn(async () => {
      this.lacking = []
      try {
        // An unplugged drive must not keep a new release from starting.
        await this.makeIn(this.path, reason).catch((error: unknown) =>
          reason === 'migration' ? this.makeIn(this.usualFolder, reason) : Promise.reject(error),
        )
        this.problem = null
      } catch (error) {
        if (!(error instanceof Holes)) throw new Refusal((this.problem = reasonOf(error)))
      } finally {
        this.onChange()
      }
      return this.lacking
    })
  }

  async makeIfDue(): Promise<void> {
    if (this.isDue()) await this.make('auto').catch(() => undefined)
  }

  /** If the last one has been damaged or deleted, another is due. */
  async check(): Promise<void> {
    const { lastBackup } = this.settings.values
    try {
      if (lastBackup?.name) await (await this.folder()).check(lastBackup.name)
    } catch {
      await this.settings.update({ lastBackup: undefined })
      await this.makeIfDue()
    }
  }

  private get lastDatabaseId(): string | undefined {
    return this.settings.values.lastBackup?.of.split('/')[0]
  }

  private get path(): string {
    return this.settings.values.backupFolder ?? this.usualFolder
  }

  private isDue(): boolean {
    return this.whole !== null && this.settings.values.lastBackup?.of !== stateOf(this.whole)
  }

  private schedule(): void {
    if (this.timer || !this.isDue()) return
    const sinceLast = Date.now() - (this.settings.values.lastBackup?.at ?? 0)
    const wait = clamp(INTERVAL_MS - sinceLast, SHORTEST_WAIT_MS, INTERVAL_MS)
    this.timer = setTimeout(async () => {
      await this.makeIfDue()
      this.timer = undefined
      this.schedule()
    }, wait)
  }

  private async *wholeMirror(): AsyncGenerator<StoredRecord | string> {
    const lacking: string[] = []
    yield* this.mirror.soundRows((id) => lacking.push(id))
    this.lacking = lacking
    if (lacking.length > 0) throw new Holes()
  }

  private async makeIn(path: string, reason: BackupReason): Promise<void> {
    const { whole } = this
    if (!whole && !(await this.mirror.status()).hasRecords) return
    const now = new Date()
    // Before a new release has run, nothing can be mended: the mirror is kept as it is found.
    const rows = reason === 'migration' ? this.mirror.rows() : this.wholeMirror()
    const folder = await this.folder(path)
    const name = await folder.add(gzipped(backupText(rows, now.toISOString())), now.toISOString(), reason)
    if (whole && reason === 'auto')
      await this.settings.update({ lastBackup: { of: stateOf(whole), at: now.getTime(), name } })
  }
}
