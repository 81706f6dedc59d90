import * as z from 'zod'
import type { Message } from '@/core/i18n/message'
import { textSchema } from '@/core/i18n/text'
import { childOf } from '@/core/data/objects'
import { idSchema } from '@/core/data/zod'
import { isEmptied, nameIn, storedRecordSchema, type StoredRecord } from './stored-record'

/** The state of the database that the mirror follows. */
export const markSchema = z.object({
  databaseId: idSchema,
  /** How many writes it had made. */
  sequence: z.int().min(0),
  /** The window that made the last one. Copies of a database share an id and a count, but not their windows. */
  writer: z.string().optional(),
  version: z.int().min(1),
  /** How many of its records were still to come. */
  waiting: z.int().min(0).optional(),
})
export type Mark = z.infer<typeof markSchema>

/** A database's own account of where it stands. */
export const lineageSchema = markSchema.pick({ databaseId: true, sequence: true, version: true }).extend({
  /** Its latest writers, the last one last, each with the sequence that it reached. */
  writers: z.array(z.tuple([z.string(), z.int()])).max(100),
})
export type Lineage = z.infer<typeof lineageSchema>

export const attachSchema = z.strictObject({
  lineage: lineageSchema,
  /** The database has just taken in all that the mirror holds. */
  merged: z.boolean(),
})

/** Enough of a record to tell the user which one is missing. */
export const listedSchema = storedRecordSchema.pick({ id: true, type: true }).extend({
  name: textSchema(Infinity),
  /** A portrait has no name, and is known by whom it shows. */
  portraitId: z.string().optional(),
})
export type Listed = z.infer<typeof listedSchema>

/** What some rows change in the mirror's table of contents. */
const contentsChangeSchema = z.object({ listed: z.array(listedSchema), emptied: z.array(idSchema) })
export type ContentsChange = z.infer<typeof contentsChangeSchema>

export function contentsChangeOf(rows: readonly StoredRecord[]): ContentsChange {
  const listed = rows.flatMap((row) => {
    const { id, type, data } = row
    const portraitId = childOf(data, 'portraitId')
    return isEmptied(row)
      ? []
      : { id, type, name: nameIn(row), ...(typeof portraitId === 'string' && { portraitId }) }
  })
  return { listed, emptied: rows.filter(isEmptied).map(({ id }) => id) }
}

/** More rows than this go to a batch file first, and get their own files afterwards. */
export const FILES_AT_ONCE = 12

/** A batch file's bytes, a row to a line. They are stored unread, and checked when they are unpacked. */
const batchSchema = contentsChangeSchema.extend({
  bytes: z.custom<Uint8Array>((it) => it instanceof Uint8Array),
})
export type Batch = z.infer<typeof batchSchema>

export const mirrorWriteSchema = z.strictObject({
  lineage: lineageSchema,
  /** A batch, or each as JSON, since text crosses between processes far faster than objects. */
  rows: z.union([z.array(z.string()), batchSchema]),
  /** How many more records are on their way. With none, a backup made now would be whole. */
  waiting: z.int().min(0),
})

export const BACKUP_REASONS = ['auto', 'restore', 'migration'] as const
export type BackupReason = (typeof BACKUP_REASONS)[number]

export interface BackupListing {
  name: string
  createdAt: string
  reason: BackupReason
  bytes: number
  /** Made by this profile, and not by another that shares the folder. */
  own: boolean
}

export interface BackupStatus {
  /** Shown to the user. The page can neither choose nor open a path. */
  folder: string
  mirrorFolder: string
  /** The database that this profile last backed up. */
  databaseId?: string
  backups: BackupListing[]
  /** The records whose mirror files kept the last backup from being made. */
  lacking: string[]
  problem: Message | null
}

export interface MirrorStatus {
  /** Null if it is missing or cannot be read. */
  mark: Mark | null
  hasRecords: boolean
}

/** Each gives the bytes of a backup. */
export interface VaultReaders {
  /** The whole mirror, or these records of it. */
  readMirror(ids?: string[]): AsyncIterable<Uint8Array>
  /** By a name that `backupStatus` listed. */
  readBackup(name: string): AsyncIterable<Uint8Array>
}

/** The copies that are kept outside IndexedDB. */
export interface Vault extends VaultReaders {
  mirrorStatus(): Promise<MirrorStatus>
  /** What the mirror should hold, whatever has become of its files. */
  mirrorContents(): Promise<Listed[]>
  /** Starts mirroring a database, and gives the ids that the mirror has. Refused if the database does not follow it. */
  attachMirror(request: z.infer<typeof attachSchema>): Promise<string[]>
  writeMirror(request: z.infer<typeof mirrorWriteSchema>): Promise<void>
  /** Reads the mirror and the latest backup through. Gives each record's checksum, or null if its file is not sound. */
  checkCopies(): Promise<[id: string, checksum: string | null][]>
  /** For records that have no sound copy left: their files are set aside, and are no longer missed. */
  giveUp(ids: string[]): Promise<void>
  /** Moves the mirror to a dated folder, so that a new one can start without overwriting it. */
  setMirrorAside(): Promise<void>
  /** Refuses, with the system's cause, while the disk cannot take what a database needs in order to open. */
  checkRoom(): Promise<void>
  backupStatus(): Promise<BackupStatus>
  /** Gives the ids whose mirror files must be mended first; none once the backup is made. */
  backUp(reason: BackupReason): Promise<string[]>
}

/** Whether the database has passed through the state that the mirror holds, and so knows all that is in it. */
export function follows({ databaseId, writers }: Lineage, mark: Mark | null): boolean {
  return (
    mark?.databaseId === databaseId &&
    writers.some(([writer, sequence]) => writer === mark.writer && sequence >= mark.sequence)
  )
}

export function markOf({ databaseId, sequence, version, writers }: Lineage, waiting: number): Mark {
  return { databaseId, sequence, writer: writers.at(-1)?.[0], version, waiting }
}
