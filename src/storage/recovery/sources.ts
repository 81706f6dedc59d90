import { scanBackup, type Readable, type RowVisitor } from '@/formats/matricule/backup'
import type { StoredRecord } from '@/formats/matricule/stored-record'
import type { BackupListing, Vault } from '@/formats/matricule/vault'
import type { Database } from '@/storage/database'
import { allIds, eachRow, readRows, type RowReader } from '@/storage/rows'

/** One place that holds copies of records. */
export interface Source {
  /** A `window` holds what it has stored and not yet mirrored. */
  kind: 'database' | 'window' | 'mirror' | 'backup'
  /** When a backup was made. */
  createdAt?: string
  /** Shows at least these rows, or all, one at a time. Gives the files of those that it should hold and cannot read. */
  scan(visit: RowVisitor, ids?: string[]): Promise<string[]>
}

export function databaseSource(database: Database): Source {
  return {
    kind: 'database',
    async scan(visit, ids) {
      const read: RowReader['rows'] = (chunk) => readRows(database, chunk)
      for await (const row of eachRow(ids ?? (await allIds(database)), read)) await visit(row)
      return []
    },
  }
}

export function windowSource(rows: readonly StoredRecord[]): Source {
  return {
    kind: 'window',
    async scan(visit) {
      for (const row of rows) await visit(row)
      return []
    },
  }
}

export function mirrorSource(vault: Vault): Source {
  return {
    kind: 'mirror',
    scan: async (visit, ids) => (await scanBackup(() => vault.readMirror(ids), visit)).skipped,
  }
}

export function backupSource(read: Readable, createdAt?: string): Source {
  const source: Source = {
    kind: 'backup',
    createdAt,
    async scan(visit) {
      const notes = await scanBackup(read, visit)
      source.createdAt = notes.createdAt
      return notes.skipped
    },
  }
  return source
}

export function listedSource(vault: Vault, { name, createdAt }: BackupListing): Source {
  return backupSource(() => vault.readBackup(name), createdAt)
}
