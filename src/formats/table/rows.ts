import { escapeRegExp } from 'es-toolkit/string'
import { remembered } from '@/core/data/remembered'
import { msg, Refusal, type Label, type Message } from '@/core/i18n/message'
import { countsFor, isOwnHeading } from './headings'
import { hasNames } from './layout'
import { linesOf, type Line } from './lines'
import type { Column, Listing } from './listing'
import { shown, textCell, UnknownChoice } from './spreadsheet/cells'
import { placeIn, problemAt, type Cell } from './spreadsheet/grid'
import { quoted } from './spreadsheet/lists'
import { splitUnit } from './spreadsheet/units'
import { flagOf, isBlank, isNumber, meansNothing } from './spreadsheet/words'
import type { Table } from './table'

/** A value that the user can give a meaning to, once for all its rows. */
export interface Unknown {
  table: Table
  value: string
  column: Column
  /** What it is read as until then. */
  guess?: Label
}

/** What reading some tables finds, besides each row's own problems. */
export class Findings {
  /** They stop a whole table. */
  readonly problems: Message[] = []
  readonly unknowns = new Map<string, Unknown>()
  /** The tables that state a figure which the rules do not give. */
  readonly overstated = new Set<Table>()
  private readonly told = new Map<string, { finding: Message; others: number }>()
  private readonly wordsOf = remembered((cause: unknown) => JSON.stringify(cause))

  /** The same cause is told once, with a count. */
  warn(cause: unknown, finding: () => Message, key = ''): void {
    const id = key + this.wordsOf(cause)
    const earlier = this.told.get(id)
    if (earlier) earlier.others++
    else this.told.set(id, { finding: finding(), others: 0 })
  }

  doubt(unknown: Unknown): void {
    const { table, column, value } = unknown
    const id = [table.grid.sheet, table.start, table.kind, column.key, value.toLowerCase()].join('/')
    if (!this.unknowns.has(id)) this.unknowns.set(id, unknown)
  }

  get warnings(): Message[] {
    return [...this.told.values()].map(({ finding, others }) =>
      others > 0 ? msg('tables.repeated', { finding, others }) : finding,
    )
  }
}

/** Where a table has one of its listing's columns, with each heading that says more than the column's name. */
interface Feed {
  column: Column
  /** With `nameAt`, a place holds the level or the quantity of what is named there. */
  places: { at: number; label?: string; unit?: string; nameAt?: number }[]
  meanings: [RegExp, string][]
  /** Its one place, when a cell there means just what it says. */
  plainAt?: number
}

interface Given {
  cell: Cell
  label?: string
  unit?: string
}

/** A value stands alone or as one part of a list, perhaps with its quantity or level. */
const asPart = (value: string): RegExp =>
  new RegExp(
    `(?<=^|[,;|/+\\n] ?|\\d ?[x×]? )${escapeRegExp(value)}(?= ?($|[,;|/+\\n(×:]|x ?\\d|[+-]?\\d))`,
    'giu',
  )

function withPlainPlace(feed: Feed): Feed {
  const [place, other] = feed.places
  const isPlain = !other && !place?.label && !place?.unit && feed.meanings.length === 0
  return { ...feed, plainAt: isPlain ? place?.at : undefined }
}

/** "None" is no value, unless it is one of the column's. */
const isValue = (cell: Cell, column: Column | undefined): boolean =>
  !meansNothing(cell) || Boolean(column?.isText || column?.fits?.(cell))

function feedsOf({ keys, headings, meant }: Table, { columns }: Listing): Map<string, Feed> {
  const feedOf = (column: Column): Feed => ({
    column,
    places: keys.flatMap((key, at) => {
      if (key !== column.key) return []
      const heading = headings[at] ?? ''
      if (keys[at - 1] === key && countsFor(column, heading)) return { at, nameAt: at - 1 }
      return {
        at,
        label: column.joins && !isOwnHeading(column, heading) ? heading : undefined,
        unit: column.unit && splitUnit(heading)[1],
      }
    }),
    meanings: Object.entries(meant[column.key] ?? {}).map(([value, meaning]) => [asPart(value), meaning]),
  })
  return new Map(
    columns
      .filter(({ key }) => keys.includes(key))
      .map((column) => [column.key, withPlainPlace(feedOf(column))]),
  )
}

const counted = ({ counts }: Pick<Column, 'counts'>, name: string, figure: string): string =>
  `${quoted(name, true)} ${counts === 'quantity' ? '×' : ''}${figure}`

/** Under "Stealth", a 2 is "Stealth 2"; under "Mood", "sad" is "Mood: sad". */
function labelledCell({ joins, counts }: Column, label: string, cell: Cell): string {
  const text = cell instanceof Date ? shown(cell) : textCell(cell)
  if (joins === 'prose') return `${label}: ${text}`
  const flag = flagOf(cell)
  if (flag === false) return ''
  if (isNumber(cell) && (counts === 'level' || counts === 'quantity')) return counted({ counts }, label, text)
  return flag ? quoted(label) : text
}

/** What was asked of a row, and what was said of it. */
export interface Trace {
  columns: Set<number>
  warnings: [key: string, cause: Message][]
}

/** One record of a table, as a game reads it: by column key. */
export class Row {
  readonly problems: Message[] = []
  /** The columns that those problems are in. */
  readonly faulty: number[] = []
  private trace: Trace | undefined

  constructor(
    readonly table: Table,
    readonly line: Line,
    private readonly feeds: ReadonlyMap<string, Feed>,
    private readonly findings: Findings,
    private readonly first?: Row,
  ) {}

  get number(): number {
    return this.table.grid.passages?.[this.line.index - 1]?.line ?? this.line.index + 1
  }

  /** The rows that continue it. Its lists already hold what they add. */
  get more(): Row[] {
    return this.line.more.map((line) => new Row(this.table, line, this.feeds, this.findings, this))
  }

  /** The name as it is written, for a row that may not be readable. */
  get name(): string {
    return ['firstName', 'name'].flatMap((key) => this.cellsOf(key).map(({ cell }) => shown(cell))).join(' ')
  }

  /** Runs `read`, and notes what it does. */
  traced<Value>(trace: Trace, read: () => Value): Value {
    this.trace = trace
    try {
      return read()
    } finally {
      this.trace = undefined
    }
  }

  private feedOf(key: string): Feed | undefined {
    const feed = this.feeds.get(key)
    if (feed && this.trace) for (const { at } of feed.places) this.trace.columns.add(at)
    return feed
  }

  private cellsOf(key: string): Given[] {
    const feed = this.feedOf(key)
    const given: Given[] = []
    if (!feed) return given
    for (const { cells } of feed.column.joins ? [this.line, ...this.line.more] : [this.line])
      for (const { at, label, unit, nameAt } of feed.places) {
        const cell = cells[at] ?? ''
        if (isBlank(cell)) continue
        const name = nameAt === undefined ? undefined : (cells[nameAt] ?? '')
        if (name === undefined) given.push({ cell, label, unit })
        else if (!isBlank(name) && !meansNothing(name))
          given.splice(-1, 1, { cell: counted(feed.column, String(name), shown(cell)) })
      }
    return given
  }

  /** Whether its table has the column. */
  has(key: string): boolean {
    return this.feeds.has(key)
  }

  isEmpty(key: string): boolean {
    const column = this.feeds.get(key)?.column
    return !column || !this.cellsOf(key).some(({ cell }) => isValue(cell, column))
  }

  /** It says "none", which takes away what an empty cell would leave. */
  saysNone(key: string): boolean {
    return this.cellsOf(key).some(({ cell }) => meansNothing(cell) || flagOf(cell) === false)
  }

  private cellOf({ column, meanings, plainAt }: Feed): Cell | undefined {
    if (plainAt !== undefined && this.line.more.length === 0) {
      const cell = this.line.cells[plainAt] ?? ''
      return isBlank(cell) || !isValue(cell, column) ? undefined : cell
    }
    const values = this.cellsOf(column.key)
      .filter(({ cell }) => isValue(cell, column))
      .map(({ cell, label, unit }) => {
        if (label) return labelledCell(column, label, cell)
        return unit && unit !== column.unit && isNumber(cell) ? `${String(cell)} ${unit}` : cell
      })
    const said = values.filter((it) => it !== '')
    const cell = column.joins && said.length > 1 ? said.map((it) => textCell(it)).join('\n') : said[0]
    return typeof cell === 'string'
      ? meanings.reduce((text, [part, meant]) => text.replace(part, () => meant), cell)
      : cell
  }

  /** Undefined for an empty cell, or one that `parse` refuses, which is noted as a problem. */
  read<Value>(key: string, parse: (cell: Cell) => Value): Value | undefined {
    const feed = this.feedOf(key)
    try {
      const cell = feed && this.cellOf(feed)
      return cell === undefined ? undefined : parse(cell)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      if (error instanceof UnknownChoice) this.doubt(key, error.value)
      this.refuse(key, error.reason)
      return undefined
    }
  }

  at(key: string, cause: Message): Message {
    const column = this.feeds.get(key)?.places[0]?.at
    return problemAt(
      placeIn(this.table.grid, this.line.index, column, this.table.headings[column ?? -1]),
      cause,
    )
  }

  refuse(key: string, cause: Message): void {
    const { problems, faulty } = this.first ?? this
    problems.push(this.at(key, cause))
    if (!this.first) faulty.push(...(this.feeds.get(key)?.places.map(({ at }) => at) ?? []))
  }

  /** Says what was assumed. */
  warn(key: string, cause: Message): void {
    this.trace?.warnings.push([key, cause])
    this.findings.warn(cause, () => this.at(key, cause), key)
  }

  /** Notes a value that the user may want to give a meaning to. */
  doubt(key: string, value: string, guess?: Label): void {
    const column = this.feeds.get(key)?.column
    if (column?.names || column?.choices) this.findings.doubt({ table: this.table, column, value, guess })
  }

  /** Points out a figure that the rules do not give, and tells whether to adjust the sheet to it. */
  overstates(key: string, stated: number, given: number): boolean {
    this.findings.overstated.add(this.table)
    this.warn(key, msg(this.table.adjusts ? 'tables.adjusted' : 'tables.overstated', { stated, given }))
    return this.table.adjusts
  }
}

function checkHeadings(table: Table, { columns }: Listing, lines: readonly Line[], findings: Findings): void {
  const { grid, keys, headings, headingRows, start, guessed } = table
  const top = headingRows.at(-1) ?? start
  const at = (index: number, cause: Message, column?: number): Message =>
    problemAt(placeIn(grid, index, column, headings[column ?? -1]), cause)
  const warn = (finding: Message): void => findings.warn(finding, () => finding)

  for (let index = start; index < (headingRows[0] ?? start); index++)
    if (!grid.rows[index]?.every(isBlank) && !table.only) warn(at(index, msg('spreadsheet.aboveHeader')))
  if (!hasNames(table)) findings.problems.push(at(top, msg('tables.mapName')))
  keys.forEach((key, place) => {
    const column = columns.find((it) => it.key === key)
    if (column && !column.joins && keys.indexOf(key) < place)
      findings.problems.push(at(top, msg('spreadsheet.twice'), place))
    else if (column && guessed.includes(place))
      warn(at(top, msg('tables.takenFor', { meaning: column.label }), place))
    else if (!key && lines.some(({ cells }) => !isBlank(cells[place])))
      warn(at(top, msg('spreadsheet.unknownColumn'), place))
  })
}

/** Every row under a table's headings, those left out included. */
export function rowsOf(table: Table, listing: Listing, findings: Findings): Row[] {
  const lines = linesOf(table, listing)
  checkHeadings(
    table,
    listing,
    lines.flatMap((it) => (it.leftOut ? [] : [it, ...it.more])),
    findings,
  )
  if (!hasNames(table)) return []
  const feeds = feedsOf(table, listing)
  // A meaning that was given stays in view, to be changed.
  for (const { column } of feeds.values())
    for (const value of Object.keys(table.meant[column.key] ?? {})) findings.doubt({ table, column, value })
  const expected = table.keys.length
  return lines.map((line) => {
    const row = new Row(table, line, feeds, findings)
    const { cells, leftOut } = line
    if (leftOut) {
      if (!table.ticks.has(line.index)) row.warn('', leftOut)
    } else if (cells.slice(expected).some((cell) => cell !== ''))
      row.refuse('', msg('spreadsheet.tooManyCells'))
    // A separator too many or too few moves every later cell to the wrong column.
    else if (cells.length !== expected)
      row.warn('', msg('spreadsheet.uneven', { count: cells.length, expected }))
    return row
  })
}
