import * as z from 'zod'
import type { Message } from '@/rules/core/message'
import type { AnyRecord } from '@/rules/core/records'
import { idSchema } from '@/rules/core/zod'
import { migrate } from './migrations'
import { reasonOf } from './problems'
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
  /** A tombstone keeps its data until the bin is emptied. A number, because IndexedDB cannot index a boolean. */
  deleted: z.literal([0, 1]),
  data: z.unknown(),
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

export function isEmptied({ deleted, data }: StoredRecord): boolean {
  return deleted === 1 && data === null
}
