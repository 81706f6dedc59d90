import { clamp } from 'es-toolkit/math'
import * as z from 'zod'
import house from '@/games/cry-havoc/rules/pack/results.json' with { type: 'json' }
import { Refusal } from '@/core/i18n/message'
import type { Source } from '@/core/explain/source'
import { BOOK, words } from './words'

const MISSILE_RESULTS = ['-', 'DR', 'DA', 'DB', 'DF', 'DX'] as const
const ATTACKER_RESULTS = ['AB', 'AR'] as const
/** The mount is killed, and its rider is unhurt, stunned or wounded. */
const MOUNT_RESULTS = ['MT', 'MA', 'MB'] as const
export type Result = (typeof ATTACKER_RESULTS | typeof MISSILE_RESULTS | typeof MOUNT_RESULTS)[number]

export const RESULT_TABLES = ['melee', 'meleeMounted', 'missile', 'missileMounted'] as const
export type ResultTable = (typeof RESULT_TABLES)[number]

/** One row for each modified roll from 1 up. A roll beyond either end reads that end. */
export type Grid = Result[][]
export type OwnResults = Partial<Record<ResultTable, Grid>>
interface WithResults {
  results?: OwnResults
}

export const ODDS = ['1/4', '1/3', '1/2', ...Array.from({ length: 12 }, (_, index) => `${index + 1}/1`)]
export const EVEN = ODDS.indexOf('1/1')
export const MISSILE_COLUMNS = ['light', 'medium', 'heavy'] as const
const ROWS = { min: 10, max: 20 }

export const isMeleeTable = (table: ResultTable): boolean => table === 'melee' || table === 'meleeMounted'
const widthOf = (table: ResultTable): number => (isMeleeTable(table) ? ODDS : MISSILE_COLUMNS).length

export function resultsIn(table: ResultTable): Result[] {
  const mounted = table === 'meleeMounted' || table === 'missileMounted'
  return [
    ...(isMeleeTable(table) ? ATTACKER_RESULTS : []),
    ...MISSILE_RESULTS,
    ...(mounted ? MOUNT_RESULTS : []),
  ]
}

const gridSchema = (table: ResultTable): z.ZodType<Grid> =>
  z
    .array(z.array(z.enum(resultsIn(table))).length(widthOf(table)))
    .min(ROWS.min)
    .max(ROWS.max)

export const ownResultsSchema: z.ZodType<OwnResults> = z.strictObject(
  Object.fromEntries(RESULT_TABLES.map((table) => [table, gridSchema(table).optional()])),
)

const houseGrids: OwnResults = {}

/** @internal */
export function houseGrid(table: ResultTable): Grid {
  return (houseGrids[table] ??= readGrid(table, house[table].join('\n')))
}

export const gridOf = ({ results }: WithResults, table: ResultTable): Grid =>
  results?.[table] ?? houseGrid(table)

export interface Cell {
  row: number
  result: Result
  source: Source
}

export function cellAt(rules: WithResults, table: ResultTable, column: number, roll: number): Cell {
  const grid = gridOf(rules, table)
  const row = clamp(roll, 1, grid.length)
  const result = grid[row - 1]?.[column] ?? '-'
  if (result !== houseGrid(table)[row - 1]?.[column]) return { row, result, source: 'user' }
  const printed = table === 'meleeMounted' && ODDS[column] === '6/1' && row === 3
  return { row, result, source: printed ? BOOK.hamstring : 'house' }
}

/** Null goes back to the house table. */
export function withGrid<R extends WithResults>(rules: R, table: ResultTable, grid: Grid | null): R {
  const others = Object.entries(rules.results ?? {}).filter(([name]) => name !== table)
  return { ...rules, results: Object.fromEntries(grid ? [...others, [table, grid]] : others) }
}

export const gridText = (grid: Grid): string => grid.map((row) => row.join('\t')).join('\n')

/**
 * Reads a table typed or pasted from a spreadsheet: one line for each roll, with no headings. A melee table
 * that starts at 1/1, as the base game's does, repeats that column below it.
 */
export function readGrid(table: ResultTable, text: string): Grid {
  const lines = text.split(/\r?\n/).filter((line) => line !== '' && !/^ +$/.test(line))
  if (lines.length < ROWS.min || lines.length > ROWS.max)
    throw new Refusal(words('tables.rows', { count: lines.length, ...ROWS }))
  const allowed = resultsIn(table)
  return lines.map((line, index) => {
    const cells = /[\t;,]/.test(line) ? line.split(/[\t;,]/) : line.trim().split(/ +/)
    const row = cells.map((cell, column) => {
      const code = cell
        .trim()
        .toUpperCase()
        .replace(/^[–—−]?$/, '-')
      const result = allowed.find((it) => it === code)
      if (result) return result
      throw new Refusal(
        words('tables.code', { row: index + 1, column: column + 1, code: code.slice(0, 20), allowed }),
      )
    })
    const width = widthOf(table)
    if (isMeleeTable(table) && row.length === width - EVEN)
      return [...Array<Result>(EVEN).fill(row[0] ?? '-'), ...row]
    if (row.length === width) return row
    throw new Refusal(words('tables.width', { row: index + 1, count: row.length, width }))
  })
}

/** Columns from 1/1, rounded in the defender's favour. It can lie beyond the table. */
export function oddsStep(attack: number, defence: number): number {
  return attack >= defence ? Math.floor(attack / defence) - 1 : 1 - Math.ceil(defence / attack)
}

export const onTable = (column: number): number => clamp(column, 0, ODDS.length - 1)
