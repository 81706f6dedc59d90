import { scanBackup } from '@/formats/matricule/backup'
import type { Chunks } from '@/formats/bytes/chunks'
import type { Disk } from './disk'

export const UNFINISHED_ENDING = '.part'

/** A backup takes its name, and the place of any file that had it, only once it has been read back whole. */
export async function writeBackupFile(disk: Disk, path: string, chunks: Chunks): Promise<void> {
  const unfinished = path + UNFINISHED_ENDING
  try {
    await disk.pour(unfinished, chunks)
    await readThrough(disk, unfinished)
    await disk.move(unfinished, path)
  } catch (error) {
    await disk.remove(unfinished).catch(() => undefined)
    throw error
  }
}

/** Refuses a backup that could not be restored. */
export async function readThrough(disk: Disk, path: string): Promise<void> {
  await scanBackup(
    () => disk.stream(path),
    () => undefined,
  )
}
