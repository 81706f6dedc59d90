import { readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { FILE_EXTENSION } from '@/formats/envelope'
import { BACKUP_REASONS, type BackupListing, type BackupReason } from '@/formats/vault'
import { msg, Refusal } from '@/rules/core/message'
import { readBytes, writeBytes } from './files'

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
    readonly path: string,
    databaseId: string,
  ) {
    this.owner = databaseId.slice(0, OWNER_LENGTH)
  }

  /** Newest first. */
  async list(): Promise<BackupListing[]> {
    const listings = (await readdir(this.path)).map(async (name): Promise<BackupListing[]> => {
      const [, day, hours, minutes, seconds, milliseconds, reason, owner] = NAME.exec(name) ?? []
      const createdAt = `${day}T${hours}:${minutes}:${seconds}.${milliseconds}Z`
      const file = Number.isNaN(Date.parse(createdAt))
        ? null
        : await stat(join(this.path, name)).catch(() => null)
      return file
        ? [{ name, createdAt, reason: reason as BackupReason, bytes: file.size, own: owner === this.owner }]
        : []
    })
    return (await Promise.all(listings)).flat().sort((a, b) => b.createdAt.localeCompare(a.createdAt))
  }

  /** Old backups go only once the new one is on disk. */
  async add(bytes: Uint8Array, createdAt: string, reason: BackupReason): Promise<void> {
    const name = `backup-${createdAt.replace(/[:.]/g, '')}-${reason}-${this.owner}.${FILE_EXTENSION}`
    await writeBytes(join(this.path, name), bytes)
    const expired = rotatedOut((await this.list()).filter(({ own }) => own))
    // A clock set back must not cost the backup just made.
    for (const old of expired) if (old.name !== name) await rm(join(this.path, old.name), { force: true })
  }

  async read(name: string): Promise<Uint8Array> {
    if (!NAME.test(name)) throw new Refusal(msg('problem.system.ENOENT'))
    return readBytes(join(this.path, name))
  }
}
