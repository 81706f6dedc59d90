import * as z from 'zod'
import { hashText } from '@/core/data/hash'
import { msg, type Message } from '@/core/i18n/message'
import { childOf } from '@/core/data/objects'
import type { AnyRecord } from '@/core/records/records'
import { textSchema, type Text } from '@/core/i18n/text'
import { idSchema } from '@/core/data/zod'
import { migrate } from './migrations'
import { reasonOf } from '@/formats/problems'
import { checkRecord, prepareToCheck } from './record-check'

/** A record as the database, the mirror and a backup hold it. Its data is checked only when it is opened. */
export const storedRecordSchema = z.object({
  id: idSchema,
  type: z.string().regex(/^[a-z]{1,30}$/),
  /** The format version of `data`. */
  version: z.int().min(1),
  /** Goes up by one with each write. A write that started from another revision is a conflict. */
  revision: z.int().min(1),
  updatedAt: z.iso.datetime(),
  /** `updatedAt` in milliseconds, except that it never goes back when the computer's clock does. */
  clock: z.int().optional(),
  /** A tombstone keeps its data until the bin is emptied. A number, because IndexedDB cannot index a boolean. */
  deleted: z.literal([0, 1]),
  data: z.unknown(),
  /** Gives away a changed byte that leaves the data valid, such as a digit. */
  checksum: z.string().optional(),
})
export type StoredRecord = z.infer<typeof storedRecordSchema>

export type Opened = { record: AnyRecord; problem?: undefined } | { record: null; problem: Message }

/** Migrates and validates stored data, without ever throwing. */
export async function openStored(
  stored: Pick<StoredRecord, 'id' | 'type' | 'version' | 'data'>,
): Promise<Opened> {
  try {
    const migrated = migrate(stored, stored.version)
    await prepareToCheck(migrated)
    return { record: checkRecord(migrated) }
  } catch (error) {
    return { record: null, problem: reasonOf(error) }
  }
}

export function problemOf({ type, id }: StoredRecord, cause: Message): Message {
  return msg('problem.at', { place: `${type} ${id}`, cause })
}

export function isEmptied({ deleted, data }: StoredRecord): boolean {
  return deleted === 1 && data === null
}

/** Of two versions of a record, the later has the higher. */
export function clockOf({ clock, updatedAt }: StoredRecord): number {
  return clock ?? Date.parse(updatedAt)
}

const nameSchema = textSchema(Infinity)

/** Empty for a record that has none, or whose data is too damaged to tell. */
export function nameIn({ data }: StoredRecord): Text {
  return nameSchema.safeParse(childOf(data, 'name')).data ?? ''
}

function checksumOf(row: StoredRecord, write: (data: unknown) => string = JSON.stringify): string {
  const { id, type, version, revision, updatedAt, clock, deleted, data } = row
  const heading = JSON.stringify([id, type, version, revision, updatedAt, clock, deleted])
  return hashText([heading.slice(0, -1), ',', write(data ?? null), ']'].join(''))
}

/** `write` stands in for `JSON.stringify`. */
export function withChecksum(row: StoredRecord, write?: (data: unknown) => string): StoredRecord {
  return { ...row, checksum: checksumOf(row, write) }
}

/** Whether it has changed since it was written. A row without a checksum cannot tell. */
export function isAltered(row: StoredRecord): boolean {
  try {
    return row.checksum !== undefined && row.checksum !== checksumOf(row)
  } catch {
    // Nested too deep to be anything that the app wrote.
    return true
  }
}

/** The worst first. A `doubtful` row is valid, but is not what was written. */
export const SOUNDNESS = ['broken', 'doubtful', 'sound'] as const
export type Soundness = (typeof SOUNDNESS)[number]

/** What was valid when written and has not changed since is not validated again, unless `thorough`. */
export async function soundnessOf(row: StoredRecord, thorough = false): Promise<Soundness> {
  const altered = isAltered(row)
  if (!altered && (isEmptied(row) || (row.checksum !== undefined && !thorough))) return 'sound'
  if (!(await openStored(row)).record) return 'broken'
  return altered ? 'doubtful' : 'sound'
}
