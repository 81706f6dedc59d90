import { msg, Refusal, type Message } from '@/core/i18n/message'
import { fold } from '@/core/i18n/text'
import { HEADING_ROWS, problemAt, type Cell, type Grid, type Place } from './grid'

export interface Column {
  key: string
  /** Every way to head it. A unit in brackets may be left out, but not replaced by another. */
  headings: readonly string[]
}

export interface Header {
  /** Its index among the grid's rows, or -1 for a table without headings. */
  index: number
  /** The column that each of its cells names, if any. A user's own mapping can go here. */
  keys: (string | undefined)[]
}

/** Problems stop an import; warnings say what it leaves out or assumes. */
export interface Findings {
  problems: Message[]
  warnings: Message[]
}

export interface Row {
  number: number
  /** How many of its mapped cells hold something. */
  given: number
  /** Undefined for an empty cell, or one that `parse` refuses, which is noted as a problem. */
  read<Value>(key: string, parse: (cell: Cell) => Value): Value | undefined
  isEmpty(key: string): boolean
  at(key: string, cause: Message): Message
}

/** Blind to case, accents, spacing and punctuation. */
export function looseKey(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]/gu, '')
}

function keysByHeading(columns: readonly Column[]): Map<string, string> {
  const spellings = columns.flatMap(({ key, headings }) =>
    headings
      .flatMap((heading) => [heading, heading.replace(/\(.*\)/, '')])
      .map((text) => [looseKey(text), key] as const),
  )
  return new Map(spellings.toReversed())
}

export function headingTest(columns: readonly Column[]): (text: string) => boolean {
  const known = keysByHeading(columns)
  return (text) => known.has(looseKey(text))
}

export function knownColumns({ keys }: Header): number {
  return new Set(keys.filter(Boolean)).size
}

/** Each of the first rows, read as if it held the headings. */
export function possibleHeaders(grid: Grid, columns: readonly Column[]): Header[] {
  const known = keysByHeading(columns)
  return grid.rows
    .slice(0, HEADING_ROWS)
    .map((cells, index) => ({ index, keys: cells.map((cell) => known.get(looseKey(String(cell)))) }))
}

/** The row that names the most columns, among those that name the `required` one. */
export function findHeader(grid: Grid, columns: readonly Column[], required: string): Header | undefined {
  return possibleHeaders(grid, columns)
    .filter(({ keys }) => keys.includes(required))
    .toSorted((a, b) => knownColumns(b) - knownColumns(a))[0]
}

/** A dash stands for nothing, as does the rule under the headings of a Markdown table. */
export const isBlank = (cell: Cell | undefined): boolean => /^(:?[-–—]+:?)?$/.test(String(cell ?? ''))

/** The first cell of a row of totals, or the fence around a table pasted from a chat. */
const FOOTER = /^((grand |sous-|sub)?total( général)?|totaux|totals|somme|sum|moyennes?|averages?) ?:?$|^```/i

interface Line {
  cells: Cell[]
  index: number
}

/** A separator too many or too few moves every later cell to the wrong column. Each width is reported once. */
function unevenRows(body: Line[], expected: number, place: (index: number) => Place): Message[] {
  const widths = new Map<number, { index: number; others: number }>()
  for (const { cells, index } of body) {
    const earlier = widths.get(cells.length)
    if (earlier) earlier.others++
    else if (cells.length !== expected) widths.set(cells.length, { index, others: 0 })
  }
  return [...widths].map(([count, { index, others }]) => {
    const finding = problemAt(place(index), msg('spreadsheet.uneven', { count, expected }))
    return others > 0 ? msg('tables.repeated', { finding, others }) : finding
  })
}

/** The rows under a header, without the empty ones. What cannot be placed goes to `findings`. */
export function rowsUnder(grid: Grid, { index: top, keys }: Header, findings: Findings): Row[] {
  const headings = (grid.rows[top] ?? []).map(String)
  const place = (index: number, column = -1): Place => ({
    sheet: grid.sheet,
    row: Math.max(index, 0) + 1,
    ...(column >= 0 && { column, heading: headings[column] }),
  })
  const filled = grid.rows
    .map((cells, index) => ({ cells, index }))
    .filter(({ cells }) => !cells.every(isBlank))
  const repeatsHeader = (cells: Cell[]): boolean =>
    top >= 0 && headings.every((text, at) => text === (cells[at] ?? ''))
  const body = filled.filter(({ cells, index }) => index > top && !repeatsHeader(cells))

  for (const { index } of filled.filter(({ index }) => index < top)) {
    findings.warnings.push(problemAt(place(index), msg('spreadsheet.aboveHeader')))
  }
  keys.forEach((key, column) => {
    if (key && keys.indexOf(key) < column) {
      findings.problems.push(problemAt(place(top, column), msg('spreadsheet.twice')))
    } else if (!key && (headings[column] || body.some(({ cells }) => !isBlank(cells[column])))) {
      findings.warnings.push(problemAt(place(top, column), msg('spreadsheet.unknownColumn')))
    }
  })

  const nameColumn = keys.indexOf('name')
  for (const merge of grid.merges ?? []) {
    if (merge.column === nameColumn && merge.top > top)
      findings.problems.push(problemAt(place(merge.top, nameColumn), msg('spreadsheet.mergedName')))
  }
  const looseHeadings = headings.map(looseKey)
  const isHeading = (cell: Cell): boolean => !isBlank(cell) && looseHeadings.includes(looseKey(String(cell)))
  const startsAnotherTable = (cells: Cell[]): boolean =>
    looseKey(String(cells[nameColumn])) === looseHeadings[nameColumn] && cells.filter(isHeading).length > 1

  const kept = body.filter(({ cells, index }) => {
    if (FOOTER.test(String(cells.find((cell) => cell !== '')))) {
      findings.warnings.push(problemAt(place(index), msg('spreadsheet.footer')))
      return false
    }
    if (cells.slice(keys.length).some((cell) => cell !== '')) {
      findings.problems.push(problemAt(place(index), msg('spreadsheet.tooManyCells')))
      return false
    }
    if (startsAnotherTable(cells)) {
      findings.problems.push(problemAt(place(index), msg('spreadsheet.otherHeadings')))
      return false
    }
    return true
  })
  findings.warnings.push(...unevenRows(kept, keys.length, place))

  return kept.map(({ cells, index }): Row => {
    const at: Row['at'] = (key, cause) => problemAt(place(index, keys.indexOf(key)), cause)
    const isEmpty: Row['isEmpty'] = (key) => isBlank(cells[keys.indexOf(key)])
    const read: Row['read'] = (key, parse) => {
      try {
        return isEmpty(key) ? undefined : parse(cells[keys.indexOf(key)] ?? '')
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        findings.problems.push(at(key, error.reason))
        return undefined
      }
    }
    const given = keys.filter((key, column) => key && !isBlank(cells[column])).length
    return { number: index + 1, given, read, isEmpty, at }
  })
}
