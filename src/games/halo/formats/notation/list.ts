import { LANGUAGES } from '@/core/i18n/text'
import { msg, Refusal } from '@/core/i18n/message'
import type { Reading, Writing } from '@/formats/table/entry-column'
import { textCell } from '@/formats/table/spreadsheet/cells'
import type { Cell } from '@/formats/table/spreadsheet/grid'
import { piecesOf } from '@/formats/table/spreadsheet/phrases'

const MAX_CELL_LENGTH = 200_000

/** How the items of a list are written, and read back. */
export interface ListNotation<Item> {
  most: number
  /** By default, at commas, semicolons, bars and line breaks. */
  split?(text: string): string[]
  write(item: Item, writing: Writing): string
  read(text: string, reading: Reading): Item | Item[]
}

export const splitList = (text: string): string[] => piecesOf(text, /[,;|\n]/g)

export function writeList<Item>(
  notation: ListNotation<Item>,
  items: readonly Item[],
  writing: Writing,
): string {
  return items.map((item) => notation.write(item, writing)).join('; ')
}

/** An item that the entry already has is kept as it is, with its source and its other language. */
export function readList<Item>(
  notation: ListNotation<Item>,
  cell: Cell,
  current: readonly Item[],
  reading: Reading,
): Item[] {
  const spellingsOf = (item: Item): string[] =>
    LANGUAGES.map((language) => notation.write(item, { names: reading.names, language }))
  const unclaimed = current.map((item) => ({ item, spellings: spellingsOf(item) }))
  function claim(texts: readonly string[]): Item | undefined {
    const at = unclaimed.findIndex(({ spellings }) => spellings.some((it) => texts.includes(it)))
    return at < 0 ? undefined : unclaimed.splice(at, 1)[0]?.item
  }
  const pieces = (notation.split ?? splitList)(textCell(cell, MAX_CELL_LENGTH))
  if (pieces.length > notation.most) throw new Refusal(msg('problem.list.max', { limit: notation.most }))
  return pieces.flatMap((piece) => {
    const kept = claim([piece])
    if (kept !== undefined) return [kept]
    const items = [notation.read(piece, reading)].flat() as Item[]
    return unclaimed.length === 0 ? items : items.map((item) => claim(spellingsOf(item)) ?? item)
  })
}
