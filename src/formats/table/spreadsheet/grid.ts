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

export interface Grid {
  /** The worksheet's name, in a workbook that has several. */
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
  row: number
  column?: number
  heading?: string
}

/** How far down the headings are looked for, under any title rows. */
export const HEADING_ROWS = 50

export function letters(column: number): string {
  return (column >= 26 ? letters(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26))
}

export function problemAt({ sheet, row, column, heading }: Place, cause: Message): Message {
  const named = column === undefined ? '' : letters(column) + (heading ? ` (${heading})` : '')
  const cell = named ? msg('spreadsheet.cell', { row, column: named }) : msg('spreadsheet.row', { row })
  return msg('problem.at', { place: sheet ? msg('spreadsheet.inSheet', { sheet, cell }) : cell, cause })
}

export function refuseHugeGrid(rows: number, columns: number): void {
  if (rows <= MAX_TABLE_ROWS && columns <= MAX_TABLE_COLUMNS) return
  throw new Refusal(msg('spreadsheet.tooBig', { rows: MAX_TABLE_ROWS, columns: MAX_TABLE_COLUMNS }))
}

/** Without the spaces and invisible marks and colour codes that pasting leaves behind. */
export function tidy(text: string): string {
  return text
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\r\n?/g, '\n')
    .replace(/(?!\n)\p{Cc}(\[[\d;]*m)?/gu, ' ')
    .normalize()
    .trim()
}
