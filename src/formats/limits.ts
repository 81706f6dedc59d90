import { msg, Refusal } from '@/core/i18n/message'

const MEGABYTE = 1_000_000

export const MAX_FILE_BYTES = 400 * MEGABYTE
export const MAX_JSON_DEPTH = 64
/** Lower than a file's, since a timeline and then a backup wrap a record in levels of their own. */
export const MAX_RECORD_DEPTH = 48
export const MAX_JSON_VALUES = 30_000_000
export const MAX_PORTRAIT_SIDE = 2048
/** Of a stored picture. Only a map's is ever made this large. */
export const MAX_PICTURE_SIDE = 6200
export const MAX_MAP_FILE_BYTES = 100 * MEGABYTE
/** With those that lie outside its picture. */
export const MAX_MAP_FILE_POINTS = 500_000
export const MAX_PICTURE_PIXELS = 120_000_000
export const MAX_RECORDS = 200_000
/** What a PDF's object streams unpack to, and what its fields hold. */
export const MAX_PDF_OBJECT_BYTES = 50 * MEGABYTE
export const MAX_PDF_TEXT_BYTES = 4 * MEGABYTE
export const MAX_TABLE_BYTES = 50 * MEGABYTE
export const MAX_UNZIPPED_BYTES = 200 * MEGABYTE
export const MAX_TABLE_ROWS = 100_000
export const MAX_TABLE_COLUMNS = 256

export function refuseOversized(size: number, limit = MAX_FILE_BYTES): void {
  if (size <= limit) return
  throw new Refusal(msg('problem.tooLarge', { size: Math.ceil(size / MEGABYTE), limit: limit / MEGABYTE }))
}
