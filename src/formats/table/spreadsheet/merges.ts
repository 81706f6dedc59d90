import { msg, Refusal } from '@/core/i18n/message'
import type { Cell, Merge } from './grid'

const SHEET = /<(?:\w+:)?sheet\s[^<>]*>/g
const RELATIONSHIP = /<(?:\w+:)?Relationship\s[^<>]*>/g
const MERGE = /<(?:\w+:)?mergeCell\s[^<>]*>/g

function attribute(tag: string, name: string): string {
  return new RegExp(`[\\s:]${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1] ?? ''
}

/** "B3" is row 3, column 2. */
export function placeOf(address: string): { row: number; column: number } {
  const [, letters, row] = /^([A-Z]*)(\d+)$/.exec(address) ?? []
  if (letters === undefined) throw new Refusal(msg('spreadsheet.badWorkbook'))
  return {
    row: Number(row),
    column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
  }
}

/** The XML of each worksheet, in the workbook's order. */
export function worksheetsIn(parts: ReadonlyMap<string, string>): string[] {
  const links = parts.get('xl/_rels/workbook.xml.rels')?.match(RELATIONSHIP) ?? []
  const targets = new Map(links.map((tag) => [attribute(tag, 'Id'), attribute(tag, 'Target')]))
  return (parts.get('xl/workbook.xml')?.match(SHEET) ?? []).map((tag) => {
    const target = targets.get(attribute(tag, 'id')) ?? ''
    return parts.get(target.startsWith('/') ? target.slice(1) : `xl/${target}`) ?? ''
  })
}

/**
 * A cell merged over several rows shows its value beside each, but the file has it in the first alone.
 * Writes it into the others, unless they are empty, and gives the merges that reached one.
 */
export function spreadMerges(rows: Cell[][], xml: string): Merge[] {
  const filled = rows.map((cells) => cells.some((cell) => cell !== ''))
  let room = rows.length * (rows[0]?.length ?? 0)
  return (xml.match(MERGE) ?? []).flatMap((tag) => {
    const [from = '', to = from] = attribute(tag, 'ref').split(':')
    const first = placeOf(from)
    const merge = { column: first.column - 1, top: first.row - 1, bottom: first.row - 1 }
    const value = rows[merge.top]?.[merge.column] ?? ''
    const end = value === '' ? 0 : Math.min(rows.length, placeOf(to).row)
    for (let index = first.row; index < end; index++) {
      // Only merges that overlap, which no spreadsheet writes, cover more cells than there are.
      if (--room < 0) throw new Refusal(msg('spreadsheet.badWorkbook'))
      const cells = rows[index]
      if (!cells || !filled[index]) continue
      cells[merge.column] = value
      merge.bottom = index
    }
    return merge.bottom > merge.top ? [merge] : []
  })
}
