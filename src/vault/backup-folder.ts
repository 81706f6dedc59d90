import { FILE_EXTENSION } from '@/formats/matricule/extension'
import type { Chunks } from '@/formats/bytes/chunks'
import { BACKUP_REASONS, type BackupListing, type BackupReason } from '@/formats/matricule/vault'
import { msg, Refusal } from '@/core/i18n/message'
import { readThrough, UNFINISHED_ENDING, writeBackupFile } from './backup-file'
import { entriesOf, type Disk } from './disk'

const KEPT = { recent: 10, daily: 7, weekly: 8, ofEachOtherReason: 5 }
const DAY_MS = 86_400_000
const OWNER_LENGTH = 8

const NAME = new RegExp(
  `^backup-(\\d{4}-\\d\\d-\\d\\d)T(\\d\\d)(\\d\\d)(\\d\\d)(\\d{3})Z-(${BACKUP_REASONS.join('|')})-([a-z0-9-]+)\\.${FILE_EXTENSION}$`,
)

type Dated = Pick<BackupListing, 'createdAt' | 'reason'>

/** The newest of each of the last few periods that have one. Time away from the app costs no backup. */
function newestPer<Listed extends Dated>(newestFirst: Listed[], days: number, periods: number): Listed[] {
  const kept = new Map<number, Listed>()
  for (const backup of newestFirst) {
    const period = Math.floor(Date.parse(backup.createdAt) / (days * DAY_MS))
    if (!kept.has(period) && kept.size < periods) kept.set(period, backup)
  }
  return [...kept.values()]
}

/** @internal */
export function rotatedOut<Listed extends Dated>(backups: readonly Listed[]): Listed[] {
  const newestFirst = backups.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt))
  const made = (reason: BackupReason): Listed[] => newestFirst.filter((backup) => backup.reason === reason)
  const kept = new Set([
    ...made('auto').slice(0, KEPT.recent),
    ...newestPer(made('auto'), 1, KEPT.daily),
    ...newestPer(made('auto'), 7, KEPT.weekly),
    ...made('restore').slice(0, KEPT.ofEachOtherReason),
    ...made('migration').slice(0, KEPT.ofEachOtherReason),
  ])
  return newestFirst.filter((backup) => !kept.has(backup))
}

/** A folder of backups, which other computers may share: each one rotates only its own. */
export class BackupFolder {
  private readonly owner: string

  constructor(
    private readonly disk: Disk,
    private readonly path: string,
    databaseId: string,
  ) {
    this.owner = databaseId.slice(0, OWNER_LENGTH)
  }

  /** Newest first. */
  async list(): Promise<BackupListing[]> {
    const listings = (await entriesOf(this.disk, this.path)).map(
      async ({ name }): Promise<BackupListing[]> => {
        const [, day, hours, minutes, seconds, milliseconds, reason, owner] = NAME.exec(name) ?? []
        const createdAt = `${day}T${hours}:${minutes}:${seconds}.${milliseconds}Z`
        if (Number.isNaN(Date.parse(createdAt))) return []
        const bytes = await this.disk.sizeOf(this.pathOf(name)).catch(() => null)
        return bytes === null
          ? []
          : [{ name, createdAt, reason: reason as BackupReason, bytes, own: owner === this.owner }]
      },
    )
    return (await Promise.all(listings)).flat().sort((a, b) => b.createdAt.localeCompare(a.createdAt))
  }

  /** Old backups go only once the new one is on disk, and has been read back. Gives its name. */
  async add(chunks: Chunks, createdAt: string, reason: BackupReason): Promise<string> {
    const ending = `-${this.owner}.${FILE_EXTENSION}`
    for (const { name } of await entriesOf(this.disk, this.path))
      if (name.endsWith(ending + UNFINISHED_ENDING)) await this.disk.remove(this.disk.join(this.path, name))
    const name = `backup-${createdAt.replace(/[:.]/g, '')}-${reason}${ending}`
    await writeBackupFile(this.disk, this.pathOf(name), chunks)
    await this.disk.flush(this.path)
    const expired = rotatedOut((await this.list()).filter(({ own }) => own))
    // A clock set back must not cost the backup just made.
    for (const old of expired) if (old.name !== name) await this.disk.remove(this.pathOf(old.name))
    return name
  }

  read(name: string): AsyncIterable<Uint8Array> {
    return this.disk.stream(this.pathOf(name))
  }

  check(name: string): Promise<void> {
    return readThrough(this.disk, this.pathOf(name))
  }

  private pathOf(name: string): string {
    if (!NAME.test(name)) throw new Refusal(msg('problem.system.ENOENT'))
    return this.disk.join(this.path, name)
  }
}
