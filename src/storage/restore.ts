import { chunk } from 'es-toolkit/array'
import { scanRecords } from '@/formats/matricule/backup'
import { refuseNewer } from '@/formats/matricule/migrations'
import { isAltered, openStored, type StoredRecord } from '@/formats/matricule/stored-record'
import type { Label } from '@/core/i18n/message'
import { companionId, RECORD_TYPES, type AnyRecord, type RecordType } from '@/core/records/records'
import { inUse, type BackupPreview, type PreviewedRow } from './backup-preview'
import { loadFightsOf } from './fights'
import { asideRow } from './journal'
import { Pages } from './pages'
import type { Repository, Write } from './repository'
import type { Commit, Workspace } from './workspace'

/** Kept by the app about the user's records, outside the undo history. */
const ARCHIVE_TYPES: readonly string[] = ['history', 'aside'] satisfies RecordType[]
/** Their missions and entries have no history of their own. */
const HOLD_WRITING: readonly string[] = ['campaign', 'pack'] satisfies RecordType[]
/** An undo step holds its records in memory, before and after. */
const LARGEST_UNDO = { length: 100_000_000, removals: 10_000 }
const REMOVED_AT_ONCE = 200

/** What a restore takes from a backup, by id. */
export interface Selection {
  put: Set<string>
  /** Timelines and the bin, whose ids are free here. */
  archive: Set<string>
  remove: string[]
  /** Too much for one commit: it is written in pages, and cannot be undone. */
  isLarge: boolean
}

export type RestorePlan = Required<Pick<Commit, 'put' | 'remove' | 'archive'>>

function selection(wanted: PreviewedRow[], beside: PreviewedRow[], remove: string[]): Selection {
  const put = wanted.filter(({ standing }) => standing !== 'same')
  const archive = beside.filter(({ isFree }) => isFree)
  const length = [...put, ...archive].reduce((sum, row) => sum + row.length, 0)
  return {
    put: new Set(put.map(({ id }) => id)),
    archive: new Set(archive.map(({ id }) => id)),
    remove,
    isLarge: length > LARGEST_UNDO.length || remove.length > LARGEST_UNDO.removals,
  }
}

/** Makes the data what the backup holds. What it does not hold goes to the bin; timelines are kept. */
export async function selectEverything(repository: Repository, backup: BackupPreview): Promise<Selection> {
  const isWanted = ({ state, type }: PreviewedRow): boolean =>
    state === 'inUse' && !ARCHIVE_TYPES.includes(type)
  // Portraits stay, for the versions and the deleted characters that show them. So does what is in the bin.
  const staying = [
    ...ARCHIVE_TYPES,
    'portrait',
    'scrap',
    'steps',
    ...(inUse(backup, 'campaign').length > 0 ? [] : ['campaign']),
  ]
  const types = RECORD_TYPES.filter((type) => !staying.includes(type))
  const present = (await Promise.all(types.map((type) => repository.idsOf(type)))).flat()
  const rows = [...backup.rows.values()]
  return selection(
    rows.filter(isWanted),
    rows.filter((row) => !isWanted(row)),
    // A record that the backup has, but cannot read, is better left as it is here.
    present.filter((id) => (backup.rows.get(id)?.state ?? 'deleted') === 'deleted'),
  )
}

/** Puts these characters back as the backup has them, with whatever they need that is no longer here. */
export function selectCharacters({ rows }: BackupPreview, ids: readonly string[]): Selection {
  const wanted = new Set(ids.flatMap((id) => rows.get(id) ?? []))
  // A set's iterator also visits what is added on the way: a campaign that returns brings its packs.
  for (const { needs } of wanted) {
    for (const needed of needs.map(({ id }) => rows.get(id)))
      if (needed?.state === 'inUse' && needed.standing === 'missing') wanted.add(needed)
  }
  return selection(
    [...wanted],
    ids.flatMap((id) => rows.get(companionId('history', id)) ?? []),
    [],
  )
}

async function recordsIn(rows: readonly StoredRecord[]): Promise<AnyRecord[]> {
  return (await Promise.all(rows.map(openStored))).flatMap(({ record }) => record ?? [])
}

/** What one commit must write. */
export async function planRestore(
  workspace: Workspace,
  { read }: BackupPreview,
  { put, archive, remove }: Selection,
): Promise<RestorePlan> {
  const taken = new Map<string, StoredRecord>()
  await scanRecords(read, (row) => void ((put.has(row.id) || archive.has(row.id)) && taken.set(row.id, row)))
  const rows = [...taken.values()]
  const records = await recordsIn(rows.filter(({ id }) => put.has(id)))
  await workspace.load([...put, ...remove])
  await loadFightsOf(workspace, [...put, ...remove])
  // A commit never writes over what cannot be read, so such a record is set aside and replaced at once.
  for (const record of records)
    if (workspace.view.unreadable.has(record.id)) await workspace.replaceUnreadable(record)
  return { put: records, remove, archive: rows.filter(({ id }) => archive.has(id)) }
}

export interface LargeRestore {
  label: Label
  /** No backup of the present could be made, so each record that is replaced is set aside. */
  isUnprotected: boolean
  /** Awaited between pages, with the share that is done. */
  onPage(share: number): Promise<unknown>
}

/** Past the workspace, whose window must then reload. If it is cut short, the next start says so. */
export async function restoreInPages(
  repository: Repository,
  { read }: BackupPreview,
  { put, archive, remove }: Selection,
  { label, isUnprotected, onPage }: LargeRestore,
): Promise<void> {
  const cause = { labels: [label], burst: null }
  let done = 0

  async function write(changes: Pick<Write, 'id' | 'record'>[], beside: StoredRecord[]): Promise<void> {
    const here = await repository.rows(changes.map(({ id }) => id))
    const replaced = here.filter((row, index) => row && changes[index]?.record) as StoredRecord[]
    for (const { version } of replaced) refuseNewer(version)
    await repository.write(
      changes.map((change, index) => ({ ...change, base: here[index]?.revision ?? 0, cause })),
      [
        ...beside,
        ...replaced
          .filter((row) => isUnprotected || isAltered(row) || HOLD_WRITING.includes(row.type))
          .map(asideRow),
      ],
    )
    done += changes.length + beside.length
    await onPage(done / (put.size + archive.size + remove.length))
  }

  const pages = new Pages(async (rows) => {
    const records = await recordsIn(rows.filter(({ id }) => put.has(id)))
    await write(
      records.map((record) => ({ id: record.id, record })),
      rows.filter(({ id }) => archive.has(id)),
    )
  })
  await repository.journal.note({ unfinished: 'restore' })
  await scanRecords(read, (row) => (put.has(row.id) || archive.has(row.id) ? pages.add(row) : undefined))
  await pages.flush()
  for (const ids of chunk(remove, REMOVED_AT_ONCE))
    await write(
      ids.map((id) => ({ id, record: null })),
      [],
    )
  await repository.journal.note({ unfinished: undefined })
}
