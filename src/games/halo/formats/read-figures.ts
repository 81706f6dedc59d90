// Scores and pools, as people write them.
import { recordOf } from '@/core/data/objects'
import { msg, Refusal } from '@/core/i18n/message'
import type { Row } from '@/formats/table/rows'
import { numberCell, shown, textCell } from '@/formats/table/spreadsheet/cells'
import type { Cell } from '@/formats/table/spreadsheet/grid'
import type { Build } from '@/games/halo/rules/sheet'
import { CHARACTERISTIC_RANGE, CHARACTERISTICS } from '@/games/halo/rules/vocabulary'
import { wordsFor, type POOLS } from './columns'

/** A score's bonus is its tens, so none is higher. */
const HIGHEST_BONUS = 10

export const NOW_WORDS = 'currently|current|now|actuellement|actuels?|reste'
const WITH_NOW = new RegExp(String.raw`^(\d+) ?\((?:${NOW_WORDS}) ?:? ?(\d+)\)$`, 'i')
/** A figure that was written, and what it has become. */
const CHANGED = /^(\d+)(?: ?(?:→|[-=]>) ?\d+)* ?(?:→|[-=]>) ?(\d+)$/

/** What "40 + 5 = 45" or "30 → 35" comes to. */
const outcomeOf = (cell: Cell): Cell =>
  typeof cell === 'string' ? cell.replace(/^\d[\d +−→=>-]*(?:=|→|>) ?(?=\d)/, '') : cell

/** "45", "45 %" or "45 (+4)". */
function scoreCell(given: Cell): number {
  const cell = outcomeOf(given)
  const [, written, bonus] = /^(.*\d)\s*%?\s*[(/[]\s*\+?(\d{1,2})\s*[)\]]?$/.exec(textCell(cell)) ?? []
  const score = numberCell(written ?? cell, CHARACTERISTIC_RANGE, { words: ['%'] })
  if (bonus !== undefined && Number(bonus) !== Math.floor(score / 10))
    throw new Refusal(
      msg('halo.import.wrongBonus', { found: shown(cell), score, bonus: Math.floor(score / 10) }),
    )
  if (String(cell).startsWith('+') && score <= HIGHEST_BONUS)
    throw new Refusal(msg('halo.import.bonusForScore', { found: shown(cell), score: score * 10 }))
  return score
}

export function scoresIn(row: Row, usual: Build['scores']): Build['scores'] {
  const read = recordOf(CHARACTERISTICS, (key) => row.read(key, scoreCell))
  const empty = CHARACTERISTICS.filter((key) => read[key] === undefined && row.isEmpty(key))
  if (empty[0]) {
    const fields = empty.map((key) => msg(`halo.characteristic.${key}`))
    row.warn(empty[0], msg('halo.import.baseScores', { fields }))
  }
  // A spreadsheet takes the sign off "+4".
  const given = CHARACTERISTICS.filter((key) => read[key])
  if (given[0] && given.every((key) => (read[key] ?? 0) < HIGHEST_BONUS))
    row.warn(given[0], msg('halo.import.lowScores'))
  return recordOf(CHARACTERISTICS, (key) => read[key] ?? usual[key])
}

/** From "40", "40 PV" or "35/40", or from a column for each figure. */
export function poolIn(row: Row, { key, range }: (typeof POOLS)[number]): { now?: number; max?: number } {
  const number = (cell: Cell, min: number): number =>
    numberCell(
      cell,
      { ...range, min },
      typeof cell === 'string' && /\p{L}/u.test(cell) ? { unit: 'points', words: wordsFor(key) } : {},
    )
  const stated = row.read(`${key}.max`, (cell) => number(cell, range.min))
  const own = row.read(key, (given) => {
    const [, most, rest] = WITH_NOW.exec(textCell(given)) ?? CHANGED.exec(textCell(given)) ?? []
    if (most && rest && Number(rest) <= Number(most)) {
      row.warn(key, msg('tables.readAs', { name: shown(given), meaning: `${rest}/${most}` }))
      return { now: number(rest, 0), max: number(most, range.min) }
    }
    const cell = outcomeOf(given)
    const [, left, whole] = /^(\d+)\s*(?:\/|sur|of|\(max\.? ?:?)\s*([^/)]+)\)?$/i.exec(textCell(cell)) ?? []
    if (left && whole) return { now: number(left, 0), max: number(whole, range.min) }
    return stated === undefined ? { max: number(cell, range.min) } : { now: number(cell, 0) }
  })
  const [now, max] = [row.read(`${key}.now`, (cell) => number(cell, 0)) ?? own?.now, stated ?? own?.max]
  if (now !== undefined && max !== undefined && now > max)
    row.refuse(key, msg('halo.import.overMaximum', { now, max }))
  return { now, max }
}
