import { mkdir } from 'node:fs/promises'
import { reasonOf } from '@/formats/problems'
import type { BackupReason, BackupStatus, Mark } from '@/formats/vault'
import { BackupFolder } from '@/node/backup-folder'
import { asRefusal } from '@/node/files'
import type { Mirror } from '@/node/mirror'
import { Refusal, type Message } from '@/rules/core/message'
import { clamp } from '@/rules/core/numbers'
import { ownPath } from './profile'
import type { Settings } from './settings'

const INTERVAL_MS = 15 * 60_000
/** Lets the app finish starting, and spaces the attempts after a failure. */
const SHORTEST_WAIT_MS = 20_000

const stampOf = ({ databaseId, sequence }: Mark): string => `${databaseId}/${sequence}`

/** Makes backups from the mirror, whenever it is whole and has changed. */
export class Backups {
  private problem: Message | null = null
  /** The state that the mirror holds in full; null while writes are still on their way. */
  private whole: Mark | null = null
  private timer: ReturnType<typeof setTimeout> | undefined
  private running: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly mirror: Mirror,
    private readonly settings: Settings,
    private readonly onChange: () => void,
  ) {}

  async folder(): Promise<BackupFolder> {
    const chosen = this.settings.values.backupFolder
    // A chosen folder that is missing may be an unplugged drive, and is not ours to create.
    if (!chosen) await mkdir(ownPath('backups'), { recursive: true })
    const mark = this.whole ?? (await this.mirror.status().catch(() => null))?.mark
    return new BackupFolder(chosen ?? ownPath('backups'), mark?.databaseId ?? 'unknown')
  }

  async status(): Promise<BackupStatus> {
    const folder = this.settings.values.backupFolder ?? ownPath('backups')
    const known = { folder, mirrorFolder: this.mirror.folder, lacking: this.mirror.lacking }
    try {
      return { ...known, backups: await (await this.folder()).list(), problem: this.problem }
    } catch (error) {
      return { ...known, backups: [], problem: reasonOf(asRefusal(error)) }
    }
  }

  mirrorChanged(whole: Mark | null): void {
    this.whole = whole
    this.schedule()
  }

  /** One at a time. A failure is thrown, and stays on show until a backup succeeds. */
  make(reason: BackupReason): Promise<void> {
    const making = this.running.then(() => this.makeNow(reason))
    this.running = making.catch(() => undefined)
    return making
  }

  async makeIfDue(): Promise<void> {
    if (this.isDue()) await this.make('auto').catch(() => undefined)
  }

  private isDue(): boolean {
    const { lastBackup } = this.settings.values
    return this.whole !== null && lastBackup?.of !== stampOf(this.whole)
  }

  private schedule(): void {
    if (this.timer || !this.isDue()) return
    const sinceLast = Date.now() - (this.settings.values.lastBackup?.at ?? 0)
    const wait = clamp(INTERVAL_MS - sinceLast, SHORTEST_WAIT_MS, INTERVAL_MS)
    this.timer = setTimeout(async () => {
      await this.makeIfDue()
      this.timer = undefined
      this.schedule()
    }, wait).unref()
  }

  private async makeNow(reason: BackupReason): Promise<void> {
    const { whole } = this
    const now = new Date()
    try {
      if (!(await this.mirror.status()).hasRecords) return
      const folder = await this.folder()
      await folder.add(await this.mirror.asBackup(now.toISOString()), now.toISOString(), reason)
      this.problem = null
      if (whole && reason === 'auto') {
        await this.settings.update({
          lastBackup: { of: stampOf(whole), at: now.getTime() },
        })
      }
    } catch (error) {
      this.problem = reasonOf(asRefusal(error))
      throw new Refusal(this.problem)
    } finally {
      this.onChange()
    }
  }
}
