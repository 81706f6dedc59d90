import { FORMAT_VERSION } from '@/formats/matricule/migrations'
import { openStored, type StoredRecord } from '@/formats/matricule/stored-record'
import type { Label, Message } from '@/core/i18n/message'
import type { Json } from '@/core/data/patch'
import { companionId, type RecordData } from '@/core/records/records'
import {
  startTimeline,
  timelineSchema,
  versionsOf,
  withVersion,
  type Timeline,
} from '@/core/records/timeline'
import { asideRow, nextRow } from './journal'
import type { RowReader } from './rows'

/** Why a record changed. */
export interface Cause {
  labels: Label[]
  burst: string | null
}

export const hasTimeline = (type: string | undefined): boolean => type === 'character' || type === 'page'

/**
 * The rows that add a record's new version to its timeline. It gets one at its first edit,
 * so that importing thousands costs nothing here.
 */
export function timelineRows(
  before: StoredRecord,
  after: StoredRecord,
  kept: StoredRecord | undefined,
  cause: Cause,
): StoredRecord[] {
  const first = {
    at: before.updatedAt,
    format: before.version,
    labels: [],
    burst: null,
    data: before.data as Json,
  }
  const next = { at: after.updatedAt, format: FORMAT_VERSION, ...cause, data: after.data as Json }
  const owner = after.type === 'page' ? { pageId: after.id } : { characterId: after.id }
  const rowOf = (timeline: Timeline): StoredRecord =>
    nextRow(
      {
        id: companionId('history', after.id),
        type: 'history',
        data: withVersion(timeline, next, Date.parse),
      },
      kept,
    )

  if (!kept || kept.deleted) return [rowOf(startTimeline(owner, first))]
  // Trusted unchecked at each keystroke; a damaged one must never stop the character from being saved.
  try {
    const timeline = kept.data as Timeline
    if (kept.type !== 'history' || timeline.versions.length === 0) throw new TypeError('Not a timeline')
    return [rowOf(timeline)]
  } catch {
    return [asideRow(kept), rowOf(startTimeline(owner, first))]
  }
}

export interface PastVersion<Data = unknown> {
  at: string
  labels: Label[]
  /** Null if it cannot be read, and then `problem` says why. */
  data: Data | null
  problem?: Message
}

/** Newest first; the first is the record as it was last saved. Empty before its first edit. */
export async function readTimeline<Type extends 'character' | 'page'>(
  repository: RowReader,
  type: Type,
  id: string,
): Promise<PastVersion<RecordData[Type]>[]> {
  const [row] = await repository.rows([companionId('history', id)])
  const timeline = timelineSchema.safeParse(row?.data).data
  const versions = (timeline ? versionsOf(timeline) : []).map(async ({ at, labels, format, data }) => {
    const { record, problem } = await openStored({ id, type, version: format, data })
    return { at, labels, data: (record?.data ?? null) as RecordData[Type] | null, problem }
  })
  return Promise.all(versions)
}
