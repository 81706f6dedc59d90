import { msg, Refusal, type Message } from '@/core/i18n/message'
import type { Encoding } from '@/formats/bytes/decode'
import { MAX_TABLE_COLUMNS, MAX_TABLE_ROWS } from '@/formats/limits'

/** A CSV file holds only text; a workbook also has typed cells. An empty cell is ''. */
export type Cell = string | number | boolean | Date

/** Stands for a formula whose result the workbook does not hold. */
export const UNCALCULATED = '#UNCALCULATED'

/** One cell over several rows, each of which has its value. All three count from 0. */
export interface Merge {
  column: number
  top: number
  bottom: number
}

/** The text that a row was read from, in pieces. */
export interface Passage {
  /** Where it starts, from 1. */
  line: number
  pieces: { text: string; understood: boolean }[]
}

export interface Grid {
  /** The worksheet's name, which may say what it lists. */
  title?: string
  hidden?: boolean
  /** Its rows are the worksheet's columns. */
  turned?: boolean
  /** How many of the worksheet's columns lie to its left. */
  left?: number
  /** For stat blocks: one for each row under the headings. */
  passages?: Passage[]
  /** The same name, in a workbook that has several. */
  sheet?: string
  /** How the bytes of a text file were read. */
  encoding?: Encoding
  rows: Cell[][]
  merges?: Merge[]
}

/** What the user knows of a text file, which is otherwise worked out from its headings. */
export interface Dialect {
  encoding?: Encoding
  delimiter?: string
}

/** Rows count from 1 and columns from 0, which is A. */
export interface Place {
  sheet?: string
  row?: number
  column?: number
  /** In a text, in place of both. */
  line?: number
  heading?: string
}

/** How far down the headings are looked for, under any title rows. */
export const HEADING_ROWS = 50

export function letters(column: number): string {
  return (column >= 26 ? letters(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26))
}

/** Where a grid's row, or one of its cells, is in the file. */
export function placeIn(
  { sheet, turned, left = 0, passages }: Grid,
  index: number,
  column?: number,
  heading?: string,
): Place {
  if (passages) return { line: passages[index - 1]?.line ?? 1, heading }
  if (turned)
    return { sheet, row: column === undefined ? undefined : column + 1, column: index + left, heading }
  return { sheet, row: index + 1, column: column === undefined ? undefined : column + left, heading }
}

export function turned(grid: Grid): Grid {
  const width = grid.rows.reduce((widest, { length }) => Math.max(widest, length), 0)
  const rows = Array.from({ length: width }, (_, column) => grid.rows.map((cells) => cells[column] ?? ''))
  return { ...grid, rows, merges: [], turned: !grid.turned }
}

function nameOfPlace({ row, column, line, heading }: Place): Message {
  const headed = (place: string | number): string => (heading ? `${place} (${heading})` : String(place))
  if (line !== undefined) return msg('spreadsheet.line', { line: headed(line) })
  if (column === undefined) return msg('spreadsheet.row', { row: row ?? 1 })
  const named = headed(letters(column))
  return row === undefined
    ? msg('spreadsheet.column', { column: named })
    : msg('spreadsheet.cell', { row, column: named })
}

export function problemAt(place: Place, cause: Message): Message {
  const [{ sheet }, cell] = [place, nameOfPlace(place)]
  return msg('problem.at', { place: sheet ? msg('spreadsheet.inSheet', { sheet, cell }) : cell, cause })
}

export function refuseHugeGrid(rows: number, columns: number): void {
  if (rows <= MAX_TABLE_ROWS && columns <= MAX_TABLE_COLUMNS) return
  throw new Refusal(msg('spreadsheet.tooBig', { rows: MAX_TABLE_ROWS, columns: MAX_TABLE_COLUMNS }))
}

/** Without the spaces and invisible marks and colour codes that pasting leaves behind. */
export function tidy(text: string): string {
  if (/^[ -~\u00a0-\u017f]*$/.test(text)) return text.trim()
  return text
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\r\n?/g, '\n')
    .replace(/(?!\n)\p{Cc}(\[[\d;]*m)?/gu, ' ')
    .normalize()
    .trim()
}
