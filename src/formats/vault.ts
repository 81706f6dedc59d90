import * as z from 'zod'
import { storedRecordSchema, type StoredRecord } from './stored-record'
import type { Message } from '@/rules/core/message'
import { idSchema } from '@/rules/core/zod'

/** Which database the mirror copies, and how many writes that database had made. */
export const markSchema = z.object({
  databaseId: idSchema,
  sequence: z.int().min(0),
  version: z.int().min(1),
})
export type Mark = z.infer<typeof markSchema>

export const attachSchema = z.strictObject({
  mark: markSchema,
  /** The database has just taken in all that the mirror holds. */
  merged: z.boolean(),
})

export const mirrorWriteSchema = z.strictObject({
  mark: markSchema,
  rows: z.array(storedRecordSchema).max(1000),
  /** Nothing else is waiting, so a backup made now would be whole. */
  complete: z.boolean(),
})

export const recordKeySchema = storedRecordSchema.pick({ id: true, type: true })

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
  backups: BackupListing[]
  /** The ids that the last backup could not read from the mirror. */
  lacking: string[]
  problem: Message | null
}

export interface MirrorStatus {
  /** Null if it is missing or cannot be read. */
  mark: Mark | null
  hasRecords: boolean
}

/** The copies that the main process keeps outside IndexedDB. */
export interface Vault {
  mirrorStatus(): Promise<MirrorStatus>
  /** Starts mirroring a database, and gives the ids that the mirror has. Refused if the database is behind it. */
  attachMirror(request: z.infer<typeof attachSchema>): Promise<string[]>
  writeMirror(request: z.infer<typeof mirrorWriteSchema>): Promise<void>
  readMirrored(key: z.infer<typeof recordKeySchema>): Promise<StoredRecord | null>
  /** The whole mirror, as a backup. */
  readMirror(): Promise<Uint8Array>
  /** Moves the mirror to a dated folder, so that a new one can start without overwriting it. */
  setMirrorAside(): Promise<void>
  /** Keeps a copy of a database that will not open, then clears it. */
  setDatabaseAside(): Promise<void>
  backupStatus(): Promise<BackupStatus>
  backUp(reason: BackupReason): Promise<void>
  /** By a name that `backupStatus` listed. */
  readBackup(name: string): Promise<Uint8Array>
  chooseBackupFolder(): Promise<void>
}

/** Whether the mirror may hold something that the database lacks. */
export function isAhead({ mark, hasRecords }: MirrorStatus, database: Mark): boolean {
  return hasRecords && (mark?.databaseId !== database.databaseId || mark.sequence > database.sequence)
}
