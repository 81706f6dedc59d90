import { backupText, scanBackup } from '@/formats/matricule/backup'
import { joined } from '@/formats/bytes/chunks'
import { gzipped } from '@/formats/bytes/gzip'
import { openStored } from '@/formats/matricule/stored-record'
import { backUpWorkspace } from '@/storage/backup-of-workspace'

export const writeBackup = (rows, createdAt) => joined(gzipped(backupText(rows, createdAt)))
export const backupOf = (workspace, vault = undefined) => joined(backUpWorkspace(workspace, vault))

/** All of a backup at once: its rows, the records in use, and what cannot be read. */
export async function readBackup(bytes) {
  const rows = []
  const { problems } = await scanBackup(
    () => [bytes],
    (row) => void rows.push(row),
  )
  const opened = await Promise.all(rows.filter(({ deleted }) => !deleted).map(openStored))
  return {
    rows,
    records: opened.flatMap(({ record }) => record ?? []),
    problems: [...problems, ...opened.flatMap(({ problem }) => problem ?? [])],
  }
}
