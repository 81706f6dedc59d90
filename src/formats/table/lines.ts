// Tells a table's records from its titles, totals, comments and filler, and joins continued rows.
import { mean, median, range, sum } from 'es-toolkit/math'
import { msg, type Message } from '@/core/i18n/message'
import { isHeadingOf } from './headings'
import type { Listing } from './listing'
import type { Cell } from './spreadsheet/grid'
import { flagOf, isBlank, isNumber, looseKey } from './spreadsheet/words'
import { firstRowOf, type Table } from './table'

const TOTAL =
  '(?:(?:grand |sous-|sub-?)?total(?: général)?|totaux|totals|somme|sum|moyennes?|averages?|mean|avg\\.?|moy\\.|m[ée]diane?|m(?:ax|in)imum|highest|lowest|std\\.? ?dev\\.?|[ée]cart[ -]type)'
/** With the fence around a table pasted from a chat. */
const FOOTER = new RegExp(`^${TOTAL} ?:?$|^\`\`\``, 'i')
const NAMED_TOTAL = new RegExp(`^${TOTAL}\\s(?:(?:of|des?|du)\\s|d['’])?|\\s${TOTAL} ?:?$`, 'i')
/** Each is also somebody's name. */
const SHORT_TOTAL = /^(max|min|count|nombre|nb)\.? ?:?$/i
const DITTOS = new Set(`" ” “ ″ » 〃 '' idem Idem IDEM id. Id. ditto`.split(' '))
const COMMENT = /^(#(?!\d)|\/\/|\*|(notes?|nb|n\.b\.|remarques?|source) ?:)/i
const DECORATED = /^[-=–—~[]+\s*(.+?)\s*[-=–—~\]]+$|^(.+?) ?:$/
/** A row with a name alone is the odd one out among rows this full. */
const FULL_ROW = 4

export interface Line {
  index: number
  cells: Cell[]
  /** The rows that continue it. */
  more: Line[]
  /** The title that it stands under. */
  section?: string
  /** Why it is no record. */
  leftOut?: Message
}

const isDitto = (cell: Cell): boolean => typeof cell === 'string' && DITTOS.has(cell)
const isCapitals = (text: string): boolean => /^[\p{Lu}\s'’&-]{3,}( \d+)?$/u.test(text)
const numberOf = (cell: Cell | undefined): number => Number(String(cell).replace(/\s/g, '').replace(',', '.'))

/** "MARINES" names the Marines; "UNSC" stays as it is. */
function sectionName(title: string): string {
  const [, framed, labelled] = DECORATED.exec(title) ?? []
  const name = framed ?? labelled ?? title
  return isCapitals(name) && name.length > 4 ? name.charAt(0) + name.slice(1).toLowerCase() : name
}

const SUMMARIES: [name: RegExp, ((figures: number[]) => number)[]][] = [
  [/\b(max|highest)/i, [(figures) => figures.reduce((a, b) => Math.max(a, b), -Infinity)]],
  [/\b(min|lowest)/i, [(figures) => figures.reduce((a, b) => Math.min(a, b), Infinity)]],
  [/\bm[ée]dian/i, [median]],
  [/^(count|nombre|nb)/i, [({ length }) => length]],
]

/** "Total Echo" could be somebody's name, so its figures must sum up those above, in `fewest` columns or more. */
function addsUp(cells: Cell[], above: readonly Line[], fewest = 1): boolean {
  const label = String(cells.find((it) => !isBlank(it)))
  const summaries = SUMMARIES.find(([name]) => name.test(label))?.[1] ?? [sum, mean]
  const columns = range(cells.length).filter((at) => isNumber(cells[at]))
  const matching = columns.filter((at) => {
    const figures = above.filter((it) => isNumber(it.cells[at])).map((it) => numberOf(it.cells[at]))
    return summaries.some((of) => Math.abs(of(figures) - numberOf(cells[at])) < 1)
  })
  return matching.length >= fewest && matching.length * 2 > columns.length
}

/** A name merged over several rows belongs to the first, as does all that is merged with it. */
function withoutMergedNames({ grid, keys }: Table): Map<number, Cell[]> {
  const merges = grid.merges ?? []
  const names = merges.filter(({ column }) => keys[column] === 'name')
  const rows = names.flatMap(({ top, bottom }) => range(top + 1, bottom + 1))
  return new Map(
    rows.map((index) => {
      const over = merges.filter(({ top, bottom }) => top < index && index <= bottom)
      return [
        index,
        (grid.rows[index] ?? []).map((cell, at) => (over.some(({ column }) => column === at) ? '' : cell)),
      ]
    }),
  )
}

export function linesOf(table: Table, listing: Listing): Line[] {
  const { grid, keys, only, ticks } = table
  const columns = keys.map((key) => listing.columns.find((it) => it.key === key))
  const isName = (at: number): boolean => keys[at] === 'name' || keys[at] === 'firstName'
  const filledIn = (cells: Cell[]): number[] => range(cells.length).filter((at) => !isBlank(cells[at]))
  const headings = table.headingRows.map((index) => grid.rows[index] ?? [])
  const repeatsHeadings = (cells: Cell[]): boolean =>
    headings.some((row) => row.every((cell, at) => cell === (cells[at] ?? '')))
  const unmerged = withoutMergedNames(table)
  const body = range(firstRowOf(table), table.end)
    .map((index): Line => ({ index, cells: unmerged.get(index) ?? grid.rows[index] ?? [], more: [] }))
    .filter(
      ({ index, cells }) => !cells.every(isBlank) && (!only || only.has(index)) && !repeatsHeadings(cells),
    )

  const lines: Line[] = []
  let records: Line[] = []
  const everyRecord: Line[] = []
  let section: string | undefined

  function isTitle({ index }: Line, at: number, text: string, next: Line | undefined): boolean {
    const width = next ? filledIn(next.cells).filter((it) => columns[it]).length : 0
    if (width < 2 || listing.has(text)) return false
    const isSetOff =
      lines.length === 0 || section !== undefined || (grid.rows[index - 1] ?? []).every(isBlank)
    return !isName(at) || isCapitals(text) || DECORATED.test(text) || (isSetOff && width >= FULL_ROW)
  }

  /** "Total HP" names a column, and so is nobody's name even if its figure cannot be checked. */
  function isNamedTotal(text: string, cells: Cell[]): boolean {
    if (!NAMED_TOTAL.test(text) || listing.has(text)) return false
    const subject = text.replace(NAMED_TOTAL, '')
    return (
      isHeadingOf(listing, subject) ||
      table.headings.some((heading) => looseKey(heading) === looseKey(subject)) ||
      [records, everyRecord].some((it) => addsUp(cells, it))
    )
  }

  /** "Max" is among the last rows, with nothing beside it but the highest figures of those above. */
  function isShortTotal(text: string, cells: Cell[], next: Line | undefined): boolean {
    if (!SHORT_TOTAL.test(text)) return false
    const figures = filledIn(cells).slice(1)
    const followsTotal = lines.at(-1)?.leftOut?.key === 'spreadsheet.footer'
    const below = String(next?.cells.find((it) => !isBlank(it)))
    const isLast = !next || [FOOTER, SHORT_TOTAL, NAMED_TOTAL].some((it) => it.test(below))
    if (!followsTotal && (!isLast || figures.length < 2)) return false
    return [records, everyRecord].some((it) => it.length > 1 && addsUp(cells, it, figures.length))
  }

  function goesOn(cells: Cell[], given: number[]): boolean {
    const said = given.filter((column) => columns[column] && flagOf(cells[column] ?? '') !== false)
    return said.length > 0 && said.every((column) => columns[column]?.continues || columns[column]?.joins)
  }

  function whyNoRecord(line: Line, next: Line | undefined): Message | 'continues' | undefined {
    const { cells } = line
    const given = filledIn(cells)
    const [at = 0] = given
    const text = String(cells[at])
    const isNamed = given.some(isName)
    if (FOOTER.test(text) || isNamedTotal(text, cells) || isShortTotal(text, cells, next))
      return msg('spreadsheet.footer')
    if (given.length === 1 && COMMENT.test(text)) return msg('spreadsheet.comment')
    if (!isNamed && goesOn(cells, given) && records.length > 0 && records.at(-1) === lines.at(-1))
      return 'continues'
    // A title may have something beside it in a column that is left out, such as a row number.
    const [alone = -1, ...others] = isNamed ? given.filter((column) => columns[column]) : given
    const title = others.length === 0 && !isNumber(cells[alone]) ? cells[alone] : undefined
    if (typeof title === 'string' && isTitle(line, alone, title, next)) {
      section = sectionName(title)
      records = []
      return msg('spreadsheet.section', { title: section })
    }
    return isNamed ? undefined : msg('spreadsheet.nameless')
  }

  /** A ditto mark stands for the cell of the record above. Under the names it may continue that record, and in free text it stays. */
  function withoutDittos(cells: Cell[]): Cell[] {
    const above = everyRecord.at(-1)?.cells
    if (!above || !cells.some(isDitto)) return cells
    const rest = cells.map((cell) => (isDitto(cell) ? '' : cell))
    if (isDitto(cells[keys.indexOf('name')] ?? '') && goesOn(rest, filledIn(rest))) return rest
    const repeats = (at: number): boolean => isName(at) || !columns[at]?.isText
    return cells.map((cell, at) => (isDitto(cell) && repeats(at) ? (above[at] ?? '') : cell))
  }

  body.forEach((line, at) => {
    line.cells = withoutDittos(line.cells)
    const tick = ticks.get(line.index)
    const why = tick ? undefined : whyNoRecord(line, body[at + 1])
    if (why === 'continues') return void records.at(-1)?.more.push(line)
    Object.assign(line, {
      section,
      leftOut: why ?? (tick === false ? msg('spreadsheet.unticked') : undefined),
    })
    lines.push(line)
    if (why) return
    records.push(line)
    everyRecord.push(line)
  })
  return lines
}
