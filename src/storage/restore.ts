import { readBackup, writeBackup, type OpenedBackup } from '@/formats/backup'
import type { StoredRecord } from '@/formats/stored-record'
import type { Vault } from '@/formats/vault'
import { sameData } from '@/rules/core/hash'
import { companionId, ofType, RECORD_TYPES, type AnyRecord, type RecordType } from '@/rules/core/records'
import { nextRow, type Journal } from './journal'
import type { Commit, Workspace } from './workspace'

/** Kept by the app about the user's records, outside the undo history. */
const ARCHIVE_TYPES: readonly string[] = ['history', 'aside'] satisfies RecordType[]
const PAGE_ROWS = 200

export type RestorePlan = Required<Pick<Commit, 'put' | 'remove' | 'archive'>>

async function* databaseRows(journal: Journal): AsyncGenerator<StoredRecord> {
  // Throws if the database was wiped under this window, when reading it would quietly give nothing.
  await journal.identity()
  let page: StoredRecord[] = []
  do {
    const last = page.at(-1)?.id ?? ''
    page = await journal.database.records.where('id').above(last).limit(PAGE_ROWS).toArray()
    yield* page
  } while (page.length === PAGE_ROWS)
}

/** A backup with what is still unsaved. When the database is what failed, the mirror stands in for it. */
export function backUpWorkspace(workspace: Workspace, vault: Vault | null = null): Promise<Uint8Array> {
  async function* rows(): AsyncGenerator<StoredRecord | string> {
    const unsaved = new Map(workspace.unsavedRecords)
    const inMemory = new Map(workspace.view.records)
    const written = new Set<string>()
    function withEdit(row: StoredRecord, edited = unsaved.get(row.id)): StoredRecord {
      written.add(row.id)
      if (edited === null) return { ...row, deleted: 1 }
      return edited && (row.deleted || !sameData(edited.data, row.data)) ? nextRow(edited, row) : row
    }

    try {
      for await (const row of databaseRows(workspace.repository.journal)) yield withEdit(row)
    } catch {
      const mirror = await vault
        ?.readMirror()
        .then(readBackup)
        .catch(() => undefined)
      // Listed as unreadable, so that the backup is never taken for a whole one.
      if (!mirror || mirror.problems.length > 0) yield 'IndexedDB'
      for (const row of mirror?.rows ?? [])
        if (!written.has(row.id)) yield withEdit(row, inMemory.get(row.id))
    }
    for (const record of inMemory.values()) if (!written.has(record.id)) yield nextRow(record, undefined)
  }
  return writeBackup(rows(), new Date().toISOString())
}

/** A commit never writes over what cannot be read, so such a record is set aside and replaced at once. */
async function makeWayFor(workspace: Workspace, records: readonly AnyRecord[]): Promise<void> {
  await workspace.load(records.map(({ id }) => id))
  for (const record of records)
    if (workspace.view.unreadable.has(record.id)) await workspace.replaceUnreadable(record)
}

/** Makes the data what the backup holds. What it does not hold goes to the bin; timelines are kept. */
export async function planFullRestore(workspace: Workspace, backup: OpenedBackup): Promise<RestorePlan> {
  const types = RECORD_TYPES.filter((type) => !ARCHIVE_TYPES.includes(type))
  const present = (await Promise.all(types.map((type) => workspace.repository.idsOf(type)))).flat()
  const put = backup.records.filter(({ type }) => !ARCHIVE_TYPES.includes(type))
  await workspace.load(present)
  await makeWayFor(workspace, put)

  // A record that the backup has, but cannot read, is better left as it is here.
  const wanted = new Set(backup.rows.filter(({ deleted }) => !deleted).map(({ id }) => id))
  const unwanted = present.filter((id) => !wanted.has(id))
  const hasCampaign = ofType(put, 'campaign').length > 0
  const restored = new Set(put.map(({ id }) => id))
  return {
    put,
    // Portraits stay, for the versions and the deleted characters that show them.
    remove: unwanted.filter(
      (id) => !workspace.get('portrait', id) && (hasCampaign || !workspace.get('campaign', id)),
    ),
    archive: backup.rows.filter(({ id }) => !restored.has(id)),
  }
}

/** Puts these characters back as the backup has them, with whatever they need that is no longer here. */
export async function planCharacterRestore(
  workspace: Workspace,
  backup: OpenedBackup,
  ids: readonly string[],
): Promise<RestorePlan> {
  const chosen = new Set(ids)
  const characters = ofType(backup.records, 'character').filter(({ id }) => chosen.has(id))
  const needed = new Set(characters.flatMap(({ data }) => [data.campaignId, data.portraitId]))
  for (const { id, data } of ofType(backup.records, 'campaign')) {
    if (needed.has(id) && !workspace.get('campaign', id))
      for (const packId of data.packIds) needed.add(packId)
  }
  const companions = backup.records.filter(({ id }) => needed.has(id))
  await makeWayFor(workspace, [...characters, ...companions])
  const timelines = new Set(ids.map((id) => companionId('history', id)))
  return {
    put: [...companions.filter(({ id }) => !workspace.view.records.has(id)), ...characters],
    remove: [],
    archive: backup.rows.filter(({ id }) => timelines.has(id)),
  }
}
