import { startsWith } from '@/formats/bytes/signature'
import { msg, Refusal } from '@/core/i18n/message'
import { MAX_TABLE_BYTES, refuseOversized } from '@/formats/limits'
import type { Dialect, Grid } from './grid'
import { headingTest, type Column } from './table'

const ZIP = [0x50, 0x4b, 3, 4]
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0]

/** The worksheets of a CSV or XLSX file, told apart by their bytes. `columns` are those it may have. */
export async function readGrids(
  bytes: Uint8Array,
  columns: readonly Column[],
  dialect: Dialect = {},
): Promise<Grid[]> {
  refuseOversized(bytes.length, MAX_TABLE_BYTES)
  if (startsWith(bytes, OLD_EXCEL)) throw new Refusal(msg('spreadsheet.badWorkbook'))
  if (startsWith(bytes, ZIP)) return (await import('./xlsx')).readXlsx(bytes)
  return [(await import('./csv')).readCsv(bytes, headingTest(columns), dialect)]
}
