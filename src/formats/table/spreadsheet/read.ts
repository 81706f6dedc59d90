import { startsWith } from '@/formats/bytes/signature'
import { MAX_TABLE_BYTES, refuseOversized } from '@/formats/limits'
import type { Dialect, Grid } from './grid'

const ZIP = [0x50, 0x4b, 3, 4]
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0]

export const isWorkbook = (bytes: Uint8Array): boolean =>
  startsWith(bytes, ZIP) || startsWith(bytes, OLD_EXCEL)

/** The worksheets of a text file or a workbook, told apart by their bytes. */
export async function readGrids(
  bytes: Uint8Array,
  isHeading: (text: string) => boolean,
  dialect: Dialect = {},
): Promise<Grid[]> {
  refuseOversized(bytes.length, MAX_TABLE_BYTES)
  if (isWorkbook(bytes)) return (await import('./workbook')).readWorkbook(bytes, startsWith(bytes, ZIP))
  return [(await import('./csv')).readCsv(bytes, isHeading, dialect)]
}
