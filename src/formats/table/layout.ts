// Finds the tables on a worksheet: where they are, which way they run, and what they list.
import { maxBy } from 'es-toolkit/array'
import { range } from 'es-toolkit/math'
import { groupedBy } from '@/core/data/objects'
import { MAX_TABLE_COLUMNS } from '@/formats/limits'
import { headingsIn, isHeadingOf, isPartOf, isUnitsRow, isWordFor, mappingOf } from './headings'
import { CHARACTERS, KIND_KEY, listingOf, type Listing } from './listing'
import { HEADING_ROWS, turned, type Cell, type Grid } from './spreadsheet/grid'
import { isBlank, isNumber, looseKey } from './spreadsheet/words'
import { firstRowOf, mapped, sampleOf, unmapped, widthOf, type Table } from './table'

/** Two readings this close are as plausible. */
const DOUBT = 0.3
/** A row with so many, under one at least as full, heads nothing. */
const FIGURES_OF_A_RECORD = 4
const KIND_HEADING = /^(types?|kinds?|sortes?|genres?|natures?|categor(y|ie)s?)$/

export interface Hints {
  /** The file's name, without its ending. */
  name?: string
  /** The kind that wins a tie. */
  likely?: string
}

const filled = (cells: readonly Cell[] = []): Cell[] => cells.filter((cell) => !isBlank(cell))
export const knownIn = ({ keys }: Pick<Table, 'keys'>): number => new Set(keys.filter(Boolean)).size
export const hasNames = ({ keys }: Pick<Table, 'keys'>): boolean =>
  keys.includes('name') || keys.includes('firstName')

/** How many headings only split the one above. One alone is none: it may be a player called Max. */
function partsIn(listing: Listing, [groups = [], own = []]: readonly Cell[][]): number {
  let group = ''
  const { length } = own.filter((cell, at) => {
    if (!isBlank(groups[at])) group = String(groups[at])
    return isPartOf(listing, group, String(cell))
  })
  return length > 1 ? length : 0
}

/** The rows that head a table for this listing: those that name the most columns, the fewest and the first if equal. */
function headingRowsFor(listing: Listing, { grid, start, end }: Table): number[] {
  let widest = 0
  const candidates = range(start, Math.min(end, start + HEADING_ROWS)).flatMap((index) => {
    const [cells = [], next = []] = [grid.rows[index], index + 1 < end ? grid.rows[index + 1] : []]
    const { length } = filled(cells)
    const isRecord = length <= widest && cells.filter(isNumber).length >= FIGURES_OF_A_RECORD
    widest = Math.max(widest, length)
    if (length === 0 || isRecord) return []
    const below = filled(next).filter((cell) => !cells.includes(cell))
    const known = below.filter((cell) => isHeadingOf(listing, String(cell)))
    const count = Math.max(known.length, partsIn(listing, [cells, next]))
    const isPair = count > 0 && count * 2 >= below.length && !below.some(isNumber)
    return isPair ? [[index], [index, index + 1]] : [[index]]
  })
  const merit = (indexes: number[]): number => {
    const rows = indexes.map((index) => grid.rows[index] ?? [])
    const mapping = mappingOf(listing, headingsIn(listing, rows, widthOf(rows)))
    // "Bonus, Score" under "Agility" names no more columns, but says which is which.
    const isSplit = partsIn(listing, rows) > 0
    return knownIn(mapping) + Number(hasNames(mapping)) / 2 + Number(isSplit) / 5 - indexes.length / 10
  }
  const best = maxBy(candidates, merit) ?? []
  // With no known heading, the user will map the fullest row.
  const fullest = maxBy(candidates, ([index = 0]) => filled(grid.rows[index]).length)?.slice(0, 1) ?? []
  const rows = merit(best) > 0 ? best : fullest
  const after = (rows.at(-1) ?? end) + 1
  return after < end && isUnitsRow(listing, grid.rows[after - 1], grid.rows[after]) ? [...rows, after] : rows
}

/** How surely its title, or else its file's name, says that a table lists this kind. */
function calledFor(listing: Listing, { grid, start, headingRows }: Table, { name = '' }: Hints): number {
  const titles = grid.rows
    .slice(start, headingRows[0] ?? start)
    .flatMap(filled)
    .map(String)
  const isCalled = (text: string): boolean =>
    [text, ...text.split(/[\s_.-]+/)].some((it) => isWordFor(listing, it))
  return [...titles, grid.title ?? ''].some(isCalled) ? 0.6 : isCalled(name) ? 0.4 : 0
}

/** What a table is called, and how many of its names the catalogue has, also say what it lists. */
function evidenceFor(listing: Listing, table: Table, hints: Hints): number {
  const { keys } = table
  const { likely } = hints
  const names = filled(sampleOf(table).map((cells) => cells[keys.indexOf('name')] ?? ''))
  const known = names.filter((it) => listing.has(String(it))).length
  const called = calledFor(listing, table, hints)
  // Names with nothing but notes are characters, whatever they are called.
  if (knownIn(table) < 2 && listing.kind !== CHARACTERS && known === 0) return called
  return called + (known > 0 ? 0.4 + (0.4 * known) / names.length : 0) + (listing.kind === likely ? 0.35 : 0)
}

/** Names with scores are people, even if named after their species, unless something says that they are species. */
function listsPeople(table: Table, roster: Table | undefined, listing: Listing, hints: Hints): boolean {
  const at = roster?.keys.indexOf('name') ?? -1
  const hasScores = listing.columns.some(({ key, inRosters }) => inRosters && table.keys.includes(key))
  const isSaid = listing.kind === hints.likely || calledFor(listing, table, hints) > 0
  // As species, "NPC, Species, Agility" would leave the names out, and so would "Who, Species, Agility".
  if (at >= 0) return hasScores && (!table.keys[at] || !isSaid)
  const before = range(Math.max(0, table.keys.indexOf('name')))
  return hasScores && !isSaid && before.some((column) => !table.keys[column] && table.headings[column])
}

/** The best reading of some rows. Listings come in the order that settles a tie. */
export function recognised(blank: Table, listings: readonly Listing[], hints: Hints = {}): Table {
  const all = listings.map((listing) => {
    const table = mapped(blank, listing, headingRowsFor(listing, blank))
    return { table, merit: table.score + evidenceFor(listing, table, hints) }
  })
  const roster = all.find(({ table }) => table.kind === CHARACTERS)?.table
  const readings = all.filter(
    ({ table }) => !listsPeople(table, roster, listingOf(listings, table.kind), hints),
  )
  const best = maxBy(readings, ({ merit }) => merit)
  if (!best) return blank
  const rivals = readings.filter((it) => it !== best && it.merit > best.merit - DOUBT && hasNames(it.table))
  return {
    ...best.table,
    rivals: best.table.kind === CHARACTERS ? [] : rivals.map(({ table }) => table.kind),
  }
}

const isPlain = ({ keys, kind }: Table, listings: readonly Listing[]): boolean =>
  listingOf(listings, kind).columns.every(({ key, common }) => common || !keys.includes(key))

/** Cuts where other headings begin, with the title above them. */
function stacked(first: Table, listings: readonly Listing[], hints: Hints): Table[] {
  const { grid, end } = first
  const own = first.headingRows.map((index) => grid.rows[index]?.map(String).join())
  const isHeading = (cell: Cell): boolean => listings.some((it) => isHeadingOf(it, String(cell)))
  function opensTable(cells: Cell[] = []): boolean {
    if (cells.some(isNumber) || own.includes(cells.map(String).join())) return false
    const words = filled(cells)
    const known = words.length > 1 && words.slice(0, 2).some(isHeading) ? words.filter(isHeading).length : 0
    return (
      known > 1 &&
      known * 2 > words.length &&
      listings.some((it) => hasNames(mappingOf(it, cells.map(String))))
    )
  }
  const starts: number[] = []
  for (let index = firstRowOf(first) + 1; index < end; index++) {
    if (
      !opensTable(grid.rows[index]) ||
      (filled(grid.rows[index - 1]).every(isHeading) && starts.at(-1) === index - 1)
    )
      continue
    const isTitled = filled(grid.rows[index - 1]).length === 1 && filled(grid.rows[index - 2]).length === 0
    starts.push(isTitled ? index - 1 : index)
  }
  if (starts.length === 0 || starts.length > MAX_TABLE_COLUMNS) return [first]
  return [first.start, ...starts].map((start, at) =>
    recognised(unmapped(grid, start, starts[at] ?? end), listings, hints),
  )
}

/** Cuts at the empty columns, if several of the parts have names of their own. */
function sideBySide(grid: Grid, listings: readonly Listing[], hints: Hints): Grid[] {
  const width = widthOf(grid.rows)
  const gaps = range(width).filter((column) => grid.rows.every((cells) => isBlank(cells[column])))
  const edges = [-1, ...gaps, width]
  const parts = edges.slice(1).flatMap((to, at) => {
    const left = (edges[at] ?? 0) + 1
    return to > left
      ? [{ ...grid, left, merges: [], rows: grid.rows.map((cells) => cells.slice(left, to)) }]
      : []
  })
  if (parts.length < 2) return [grid]
  const headsNames = ({ headings, keys }: Table): boolean =>
    /^(name|nom)/.test(looseKey(headings[keys.indexOf('name')] ?? ''))
  const tables = parts.map((part) => recognised(unmapped(part), listings, hints))
  // Beside a roster, "Weapon, Damage" is more of the same roster.
  const standsAlone = tables.some(({ kind }) => kind === CHARACTERS) ? headsNames : hasNames
  return tables.every((it) => standsAlone(it) && knownIn(it) > 1) ? parts : [grid]
}

/** One table for each kind, where a column or section titles say which each row is. */
function byKind(table: Table, listings: readonly Listing[]): Table[] {
  if (table.kind === CHARACTERS) return [table]
  const kindOf = (cell: Cell | undefined): string | undefined =>
    listings.find((it) => it.kind !== CHARACTERS && isWordFor(it, String(cell ?? '')))?.kind
  const sample = sampleOf(table)
  const column = table.headings.findIndex(
    (heading, at) =>
      KIND_HEADING.test(looseKey(heading)) &&
      sample.filter((cells) => kindOf(cells[at])).length * 2 >= Math.max(1, sample.length),
  )
  let section: string | undefined
  const rows = range(firstRowOf(table), table.end).flatMap((index) => {
    const cells = table.grid.rows[index] ?? []
    const [title, ...others] = filled(cells)
    const opened = others.length === 0 ? kindOf(title) : undefined
    section = opened ?? section
    return opened || title === undefined
      ? []
      : [{ index, kind: (column >= 0 && kindOf(cells[column])) || section || '' }]
  })
  if (rows.every(({ kind }) => kind === '')) return [table]
  return [...groupedBy(rows, ({ kind }) => kind)].map(([kind, own]) => {
    const part = mapped(
      { ...table, only: new Set(own.map(({ index }) => index)) },
      listingOf(listings, kind || table.kind),
    )
    if (kind === '')
      return {
        ...part,
        rivals: listings.flatMap((it) => (it.kind === CHARACTERS || it.kind === part.kind ? [] : it.kind)),
      }
    return column < 0
      ? part
      : {
          ...part,
          keys: part.keys.with(column, KIND_KEY),
          guessed: part.guessed.filter((at) => at !== column),
        }
  })
}

/** A sheet that describes one record may leave its name to the sheet's own. */
function withSheetName(table: Table, listings: readonly Listing[]): Table {
  const { grid, kind, headingRows } = table
  if (hasNames(table) || !grid.sheet || sampleOf(table).length !== 1) return table
  const [heading = ''] = listingOf(listings, kind).columns.find(({ key }) => key === 'name')?.headings ?? []
  const rows = grid.rows.map((cells, index) => [
    ...cells,
    index === headingRows[0] ? heading : filled(cells).length > 0 ? (grid.sheet ?? '') : '',
  ])
  return mapped({ ...table, grid: { ...grid, rows } }, listingOf(listings, kind))
}

const canTurn = ({ rows, passages }: Grid): boolean => rows.length <= MAX_TABLE_COLUMNS && !passages

/** Turning a part of a worksheet would bring back the rest. */
export const mayTurn = ({ grid, start, end, only }: Table): boolean =>
  canTurn(grid) && start === 0 && end === grid.rows.length && !only

/** The tables of a worksheet, read the way that it runs. */
function tablesAlong(grid: Grid, listings: readonly Listing[], hints: Hints = {}): Table[] {
  if (grid.turned)
    return byKind(withSheetName(recognised(unmapped(grid), listings, hints), listings), listings)
  return sideBySide(grid, listings, hints)
    .flatMap((part) => stacked(topmost(part, listings, hints), listings, hints))
    .flatMap((table) => byKind(table, listings))
}

/** The fullest headings may be a second table's, in which case another lies above. */
function topmost(grid: Grid, listings: readonly Listing[], hints: Hints): Table {
  const best = recognised(unmapped(grid), listings, hints)
  const above = recognised(unmapped(grid, 0, best.headingRows[0] ?? 0), listings, hints)
  if (!hasNames(above) || knownIn(above) < 2 || sampleOf(above).length === 0) return best
  return {
    ...topmost({ ...grid, rows: grid.rows.slice(0, above.end) }, listings, hints),
    grid,
    end: best.end,
  }
}

function tablesOn(grid: Grid, listings: readonly Listing[], hints: Hints): Table[] {
  const down = tablesAlong(grid, listings, hints)
  const across = canTurn(grid) ? tablesAlong(turned(grid), listings, hints) : []
  const most = (tables: Table[]): number => Math.max(0, ...tables.map(knownIn))
  // A list of species, skills or talents has headings down its first column too.
  const hasOwnHeadings = down.some((it) => hasNames(it) && knownIn(it) > 1)
  return !hasOwnHeadings && most(across) > Math.max(1, most(down)) ? across : down
}

/** Every table of a file. Those that are likely to be wanted are `included`: characters, unless a kind is `likely`. */
export function findTables(grids: readonly Grid[], listings: readonly Listing[], hints: Hints = {}): Table[] {
  const tables = grids
    .filter(({ rows }) => rows.some((cells) => filled(cells).length > 0))
    .flatMap((grid) => tablesOn(grid, listings, hints))
  const isTitled = ({ grid, kind }: Table): boolean => isWordFor(listingOf(listings, kind), grid.title ?? '')
  const wantsCharacters = (hints.likely ?? CHARACTERS) === CHARACTERS
  const preferences: ((table: Table) => boolean)[] = [
    hasNames,
    (it) => !isPlain(it, listings) || isTitled(it),
    (it) => (it.kind === CHARACTERS) === wantsCharacters,
  ]
  const taken = preferences.reduce(
    (so, isPreferred) => (so.some(isPreferred) ? so.filter(isPreferred) : so),
    tables.filter(({ grid }) => !grid.hidden),
  )
  return tables.map((table) => ({
    ...table,
    included: taken.includes(table) && (hasNames(table) || table === taken[0]),
  }))
}
