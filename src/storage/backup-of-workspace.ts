import { backupText, fileOf, rowsInBackup } from '@/formats/matricule/backup'
import { gzipped } from '@/formats/bytes/gzip'
import { isAltered, withChecksum, type StoredRecord } from '@/formats/matricule/stored-record'
import type { Vault } from '@/formats/matricule/vault'
import { sameData } from '@/core/data/hash'
import { nextRow } from './journal'
import { allIds, isStandIn } from './rows'
import type { Workspace } from './workspace'

/** A backup with what is still unsaved. When the database is what failed, the mirror stands in for it. */
export function backUpWorkspace(workspace: Workspace, vault?: Vault): AsyncIterable<Uint8Array> {
  const { repository } = workspace
  const unsaved = new Map(workspace.unsavedRecords)
  const inMemory = new Map(workspace.view.records)
  const written = new Set<string>()

  function withEdit(row: StoredRecord, edited = unsaved.get(row.id)): StoredRecord {
    written.add(row.id)
    if (edited === null) return withChecksum({ ...row, deleted: 1 })
    const isOutdated = edited && (row.deleted || isAltered(row) || !sameData(edited.data, row.data))
    return isOutdated ? withChecksum(nextRow(edited, row)) : row
  }

  async function* fromDatabase(): AsyncGenerator<StoredRecord | string> {
    // Throws if the database was wiped under this window, when reading it would quietly give nothing.
    await repository.journal.identity()
    if (repository.journal.interrupted) throw new Error('The database has not been examined')
    for await (const row of repository.each(await allIds(repository.database)))
      // A fight is read whole, with its steps.
      if (row.type !== 'steps' || isStandIn(row)) yield isStandIn(row) ? fileOf(row) : withEdit(row)
  }

  async function* fromMirror(mirror: Vault): AsyncGenerator<StoredRecord | string> {
    const found = rowsInBackup(() => mirror.readMirror())
    let next = await found.next()
    for (; !next.done; next = await found.next()) {
      const { id } = next.value
      if (!written.has(id)) yield withEdit(next.value, unsaved.has(id) ? unsaved.get(id) : inMemory.get(id))
    }
    yield* next.value.skipped
  }

  async function* rows(): AsyncGenerator<StoredRecord | string> {
    try {
      yield* fromDatabase()
    } catch (error) {
      if (!vault) throw error
      try {
        yield* fromMirror(vault)
      } catch {
        // Listed as unreadable, so that the backup is never taken for a whole one.
        yield 'IndexedDB'
      }
    }
    for (const record of inMemory.values())
      if (!written.has(record.id)) yield withChecksum(nextRow(record, undefined))
  }

  return gzipped(backupText(rows(), new Date().toISOString()))
}
