import { writeBackup, type OpenedBackup } from '@/formats/backup'
import type { StoredRecord } from '@/formats/stored-record'
import { companionId, ofType, RECORD_TYPES, type AnyRecord, type RecordType } from '@/rules/core/records'
import { nextRow } from './journal'
import type { Commit, Workspace } from './workspace'

/** Kept by the app about the user's records, outside the undo history. */
const ARCHIVE_TYPES: readonly string[] = ['history', 'aside'] satisfies RecordType[]
const PAGE_ROWS = 200

export type RestorePlan = Required<Pick<Commit, 'put' | 'remove' | 'archive'>>

/** A backup of the database with what is still unsaved, so it serves too when the database is what failed. */
export function backUpWorkspace(workspace: Workspace): Promise<Uint8Array> {
  const { records } = workspace.repository.database
  async function* rows(): AsyncGenerator<StoredRecord> {
    const unsaved = new Map(workspace.unsavedRecords)
    // A database that was wiped has lost even what was saved, but some of that is still in memory.
    const inMemory = new Map(workspace.view.records)
    let last = ''
    let page: StoredRecord[]
    do {
      page = await records.where('id').above(last).limit(PAGE_ROWS).toArray()
      for (const row of page) {
        const edited = unsaved.get(row.id)
        inMemory.delete(row.id)
        if (edited) yield nextRow(edited, row)
        else yield edited === null ? { ...row, deleted: 1 } : row
        last = row.id
      }
    } while (page.length === PAGE_ROWS)
    for (const record of inMemory.values()) yield nextRow(record, undefined)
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
