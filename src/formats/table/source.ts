// From a file's bytes, or what was pasted, to the tables that each game finds in it.
import { sumBy } from 'es-toolkit/math'
import { msg, Refusal } from '@/core/i18n/message'
import { decodeText, detectEncoding } from '@/formats/bytes/decode'
import { postedBlocks } from '@/formats/post/posted'
import { textLines } from '@/formats/post/read'
import { translatorFor } from '@/locales/translator'
import type { Target } from './games'
import { isHeadingOf } from './headings'
import { findTables, hasNames, knownIn, type Hints } from './layout'
import { CHARACTERS, listingOf } from './listing'
import type { Dialect, Grid } from './spreadsheet/grid'
import { isWorkbook, readGrids } from './spreadsheet/read'
import { tableOfCells, type Table } from './table'

export interface Source {
  grids: Grid[]
  /** Unless it is a workbook. */
  text?(): string
  /** Why a text could not be cut into cells. It may still hold stat blocks. */
  failure?: Refusal
}

export async function readSource(
  bytes: Uint8Array,
  targets: readonly Target[],
  dialect: Dialect = {},
): Promise<Source> {
  const listings = targets.flatMap((it) => it.listings)
  const isHeading = (text: string): boolean => listings.some((it) => isHeadingOf(it, text))
  if (isWorkbook(bytes)) return { grids: await readGrids(bytes, isHeading) }
  const text = (): string => decodeText(bytes, dialect.encoding ?? detectEncoding(bytes))
  try {
    return { text, grids: await readGrids(bytes, isHeading, dialect) }
  } catch (error) {
    if (error instanceof Refusal && error.reason.key === 'problem.at')
      return { text, grids: [], failure: error }
    throw error
  }
}

function statBlocksIn(text: string, target: Target): Table[] {
  const { table, names, listings, language } = target
  const lines = textLines(text)
  const posted = postedBlocks(lines, table.posts.leads, (it) => table.posts.cellsOf(it, names))
  const blocks = posted.length > 0 ? posted : (table.blocksIn?.(lines, names) ?? [])
  if (blocks.length === 0) return []
  const { say } = translatorFor(language)
  const columns = listingOf(listings, CHARACTERS).columns.map(({ key, label }): [string, string] => [
    key,
    say(label),
  ])
  const read = tableOfCells(
    CHARACTERS,
    columns,
    blocks.map(({ cells }) => cells),
  )
  const grid = { ...read.grid, passages: blocks.map(({ passage }) => passage) }
  // The app's own posts leave no doubt about their game.
  return [
    {
      ...read,
      grid,
      score: read.score + 100 * Number(posted.length > 0),
      ticks: new Map(blocks.map((_, at) => [at + 1, true])),
    },
  ]
}

/** Rows of cells, whatever their headings, as against sentences cut at their commas. */
function isTabular({ rows }: Grid): boolean {
  const widths = rows.filter((cells) => cells.some((cell) => cell !== '')).map(({ length }) => length)
  return (
    widths.length > 1 &&
    widths.filter((it) => it > 1 && it === widths.at(-1)).length > Math.max(1, widths.length / 2)
  )
}

/** None if it is a text in which this game finds nothing. `kind` is the user's word on what it lists. */
export function tablesIn(
  { grids, text }: Source,
  target: Target,
  hints: Hints & { kind?: string } = {},
): Table[] {
  const listings = target.listings.filter(({ kind }) => kind === (hints.kind ?? kind))
  const tables = findTables(grids, listings, { ...hints, likely: hints.kind ?? hints.likely })
  if (!text || tables.some((it) => hasNames(it) && knownIn(it) > 1)) return tables
  const blocks = (hints.kind ?? CHARACTERS) === CHARACTERS ? statBlocksIn(text(), target) : []
  if (blocks.length > 0) return blocks
  return tables.some(hasNames) || grids.some(isTabular) ? tables : []
}

/** Why no game finds anything in it. */
export const nothingIn = ({ text, failure }: Source): Refusal =>
  failure ?? new Refusal(msg(text ? 'tables.noCharacter' : 'problem.empty'))

export interface Reading {
  target: Target
  tables: Table[]
  score: number
  /** How many headings it knows, beyond those of any list of names. */
  own: number
}

/** No two games have more headings than this in common. @internal */
export const MOST_SHARED_HEADINGS = 14

/** It knows every heading of the file's one table, and more of them than another game could. */
export const isUnrivalled = ({ tables: [table, ...others], own }: Reading): boolean =>
  others.length === 0 && own > MOST_SHARED_HEADINGS && table?.keys.includes(undefined) === false

/** What each game makes of it, the likeliest first. Those that find nothing are left out. */
export function readingsOf(
  source: Source,
  targets: readonly Target[],
  hints: Hints & { kind?: string } = {},
): Reading[] {
  return targets
    .map((target) => {
      const tables = tablesIn(source, target, hints)
      const taken = tables.filter(({ included }) => included)
      const ownIn = ({ kind, keys }: Table): number =>
        listingOf(target.listings, kind).columns.filter(({ key, common }) => !common && keys.includes(key))
          .length
      return { target, tables, score: sumBy(taken, ({ score }) => score), own: sumBy(taken, ownIn) }
    })
    .filter(({ tables }) => tables.length > 0)
    .sort((a, b) => b.score - a.score)
}
