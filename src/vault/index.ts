import { backupText } from '@/formats/matricule/backup'
import type { Vault } from '@/formats/matricule/vault'
import { Backups, type BackupSettings } from './backups'
import type { Disk, Queue } from './disk'
import { Mirror } from './mirror'

/** What LevelDB may have to write out as it opens. If it cannot, Chromium takes it for corrupt and empties it. */
const ROOM_BYTES = 4 * 2 ** 20

export interface VaultHome {
  disk: Disk
  /** The folder that holds the mirror, and the backups until the user chooses another. */
  root: string
  /** Shared by all who write there: a page that reloads must not overtake the write that it left behind. */
  inTurn: Queue
  settings: BackupSettings
  onBackupsChanged(): void
}

export function openVault(home: VaultHome): { vault: Vault; mirror: Mirror; backups: Backups } {
  const { disk, root } = home
  const mirror = new Mirror(disk, root, home.inTurn)
  const backups = new Backups(disk, disk.join(root, 'backups'), mirror, home.settings, home.onBackupsChanged)

  const vault: Vault = {
    mirrorStatus: () => mirror.status(),
    mirrorContents: () => mirror.contents.all(),
    attachMirror: ({ lineage, merged }) => mirror.attach(lineage, merged),
    async writeMirror({ lineage, rows, waiting }) {
      backups.mirrorChanged(null)
      await mirror.write(lineage, rows, waiting)
      if (waiting === 0) backups.mirrorChanged(lineage)
    },
    readMirror: (ids) => backupText(mirror.rows(ids), new Date().toISOString()),
    async checkCopies() {
      const found: [string, string | null][] = []
      for await (const row of mirror.soundRows((id) => found.push([id, null])))
        if (typeof row !== 'string') found.push([row.id, row.checksum ?? ''])
      await backups.check()
      return found
    },
    giveUp: (ids) => mirror.giveUp(ids),
    setMirrorAside() {
      backups.mirrorChanged(null)
      return mirror.setAside()
    },
    async checkRoom() {
      const path = disk.join(root, 'room.tmp')
      // Not zeros, which a disk that compresses would take even when full.
      const noise = crypto.getRandomValues(new Uint8Array(2 ** 16))
      await disk.pour(path, Array(ROOM_BYTES / noise.length).fill(noise)).finally(() => disk.remove(path))
    },
    backupStatus: () => backups.status(),
    backUp: (reason) => backups.make(reason),
    async *readBackup(name) {
      yield* (await backups.folder()).read(name)
    },
  }
  return { vault, mirror, backups }
}
