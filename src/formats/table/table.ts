// A table as it is being read, and each change that the user can make to that reading.
import { range } from 'es-toolkit/math'
import { headingsIn, mappingOf } from './headings'
import type { Listing } from './listing'
import type { Cell, Grid } from './spreadsheet/grid'
import { isBlank } from './spreadsheet/words'

const SAMPLE_ROWS = 20

/** One list on a worksheet. Rows and columns are indexes into its grid. */
export interface Table {
  grid: Grid
  kind: string
  /** Its rows, titles and headings included, are from `start` to before `end`. */
  start: number
  end: number
  headingRows: number[]
  headings: string[]
  /** What each column gives, if anything. */
  keys: (string | undefined)[]
  /** The columns whose meaning was told from their cells. */
  guessed: number[]
  score: number
  /** Where several kinds share the headings: the rows of this one. */
  only?: ReadonlySet<number>
  /** Other kinds that it could as well be, until the user says. */
  rivals: string[]
  included: boolean
  /** Rows that the user takes or leaves, whatever they look like. */
  ticks: ReadonlyMap<number, boolean>
  /** By key: what the user says that each unknown value means. */
  meant: Record<string, Record<string, string>>
  /** A stated figure that the rules do not give becomes an adjustment. */
  adjusts: boolean
}

export const widthOf = (rows: readonly Cell[][]): number =>
  rows.reduce((widest, { length }) => Math.max(widest, length), 0)

export const firstRowOf = ({ start, headingRows }: Pick<Table, 'start' | 'headingRows'>): number =>
  (headingRows.at(-1) ?? start - 1) + 1

export function sampleOf(table: Pick<Table, 'grid' | 'start' | 'end' | 'headingRows' | 'only'>): Cell[][] {
  const { grid, end, only } = table
  const first = firstRowOf(table)
  const indexes = only ? [...only].slice(0, SAMPLE_ROWS) : range(first, Math.min(end, first + SAMPLE_ROWS))
  return indexes.map((index) => grid.rows[index] ?? []).filter((cells) => !cells.every(isBlank))
}

/** The table read as this listing, under these headings. */
export function mapped(table: Table, listing: Listing, headingRows = table.headingRows): Table {
  const rows = headingRows.map((index) => table.grid.rows[index] ?? [])
  const sample = sampleOf({ ...table, headingRows })
  const headings = headingsIn(listing, rows, widthOf(rows.length > 0 ? rows : sample))
  return {
    ...table,
    kind: listing.kind,
    headingRows,
    headings,
    rivals: [],
    ...mappingOf(listing, headings, sample),
  }
}

export function unmapped(grid: Grid, start = 0, end = grid.rows.length): Table {
  const choices = { included: true, ticks: new Map(), meant: {}, adjusts: false }
  return {
    grid,
    kind: '',
    start,
    end,
    headingRows: [],
    headings: [],
    keys: [],
    guessed: [],
    score: 0,
    rivals: [],
    ...choices,
  }
}

/** A meaning that another column had moves to this one, unless several can share it. */
export function withKey(table: Table, listing: Listing, column: number, key: string | undefined): Table {
  const isShared = listing.columns.some((it) => it.key === key && it.joins)
  const keys = table.keys.map((other, at) =>
    at === column ? key : other === key && !isShared ? undefined : other,
  )
  return { ...table, keys, guessed: table.guessed.filter((at) => at !== column) }
}

export function withCell(table: Table, row: number, column: number, cell: Cell): Table {
  const { rows } = table.grid
  const cells = Array.from({ length: Math.max(rows[row]?.length ?? 0, column + 1) }, (_, at) =>
    at === column ? cell : (rows[row]?.[at] ?? ''),
  )
  return { ...table, grid: { ...table.grid, rows: rows.with(row, cells) } }
}

export const withTick = (table: Table, row: number, ticked: boolean): Table => ({
  ...table,
  ticks: new Map(table.ticks).set(row, ticked),
})

export const withMeaning = (table: Table, key: string, value: string, meant: string): Table => ({
  ...table,
  meant: { ...table.meant, [key]: { ...table.meant[key], [value]: meant } },
})

/** A record's cells, by column key. */
export type Cells = Record<string, string | number | undefined>

/** Records that are already in cells, under the headings given for their keys. */
export function tableOfCells(
  kind: string,
  columns: readonly [key: string, heading: string][],
  records: readonly Cells[],
): Table {
  const used = columns.filter(([key]) => key === 'name' || records.some((cells) => (cells[key] ?? '') !== ''))
  const headings = used.map(([, heading]) => heading)
  const rows = [headings, ...records.map((cells) => used.map(([key]) => cells[key] ?? ''))]
  return {
    ...unmapped({ rows }),
    kind,
    headingRows: [0],
    headings,
    keys: used.map(([key]) => key),
    score: used.length,
  }
}
