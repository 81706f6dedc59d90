import { chunk } from 'es-toolkit/array'
import { FORMAT_VERSION } from '@/formats/matricule/migrations'
import { storedRecordSchema, type StoredRecord } from '@/formats/matricule/stored-record'
import { childOf } from '@/core/data/objects'
import { RECORD_TYPES, type RecordType } from '@/core/records/records'
import { bundledRows, bundleKeys, idsOfBundle, isOfCampaign } from './bundles'
import type { Database } from './database'

export interface RowReader {
  rows(ids: readonly string[]): Promise<(StoredRecord | undefined)[]>
}

const NO_CHECKSUM = 'unreadable'
/** Few, since each may be a portrait of several megabytes. */
const ROWS_AT_ONCE = 16

/** It takes the place of a row that the database has and cannot give. It is never stored. */
export const isStandIn = (row: StoredRecord): boolean => row.checksum === NO_CHECKSUM

function isRow(value: unknown, id: string): value is StoredRecord {
  const isNewer = Number(childOf(value, 'version')) > FORMAT_VERSION
  return childOf(value, 'id') === id && (isNewer || storedRecordSchema.safeParse(value).success)
}

/** The index still knows what it was. */
async function standInFor(database: Database, id: string, remains: unknown): Promise<StoredRecord> {
  const blank = { id, version: FORMAT_VERSION, revision: 1, updatedAt: new Date(0).toISOString() }
  const lost = { ...blank, data: childOf(remains, 'data') ?? null, checksum: NO_CHECKSUM }
  for (const deleted of [0, 1] as const)
    for (const type of RECORD_TYPES)
      if ((await listIds(database, type, deleted)).includes(id)) return { ...lost, type, deleted }
  return { ...lost, type: 'aside', deleted: 0 }
}

/**
 * Chromium keeps a large value in a file of its own. If that file is gone or cut, the whole reading fails; if it is
 * garbled, the value is null. Either way only that row is affected here.
 */
export async function readRows(
  database: Database,
  ids: readonly string[],
): Promise<(StoredRecord | undefined)[]> {
  const { records } = database
  const keys = await bundleKeys(database)
  const values: unknown[] = await records
    .bulkGet([...ids])
    .catch(() => Promise.all(ids.map((id) => records.get(id).catch(() => null))))
  const lacking = ids.filter((_, index) => values[index] === undefined)
  const bundled = await bundledRows(database, keys, lacking)
  return Promise.all(
    ids.map((id, index) => {
      const value = values[index] === undefined ? bundled.get(id) : values[index]
      return value === undefined || isRow(value, id) ? value : standInFor(database, id, value)
    }),
  )
}

export function allIds(database: Database): Promise<string[]> {
  const { records, bundles } = database
  return database.transaction('r', [records, bundles], async () => {
    const [own, keys] = await Promise.all([records.toCollection().primaryKeys(), bundleKeys(database)])
    return [...new Set([...own, ...keys.flatMap(idsOfBundle)])]
  })
}

/** The records of a type, in use or deleted, in one campaign or in all. */
export function listIds(
  database: Database,
  type: RecordType,
  deleted: 0 | 1,
  campaignId?: string,
): Promise<string[]> {
  const { records, bundles } = database
  const listed = (): Promise<string[]> =>
    (campaignId === undefined
      ? records.where({ type, deleted })
      : records.where('[data.campaignId+type+deleted]').equals([campaignId, type, deleted])
    ).primaryKeys()
  if (type !== 'character' || deleted) return listed()
  return database.transaction('r', [records, bundles], async () => {
    const [ids, keys] = await Promise.all([listed(), bundleKeys(database)])
    const bundled = keys
      .filter((key) => campaignId === undefined || isOfCampaign(key, campaignId))
      .flatMap(idsOfBundle)
    const own = new Set(bundled.length > 0 ? await records.toCollection().primaryKeys() : [])
    return [...ids, ...bundled.filter((id) => !own.has(id))]
  })
}

/** Any number of rows, with only a few in memory at a time. */
export async function* eachRow(
  ids: readonly string[],
  read: RowReader['rows'],
): AsyncGenerator<StoredRecord> {
  for (const part of chunk(ids, ROWS_AT_ONCE)) for (const row of await read(part)) if (row) yield row
}
