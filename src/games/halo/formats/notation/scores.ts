import { msg } from '@/core/i18n/message'
import type { Writing } from '@/formats/table/entry-column'
import { textCell } from '@/formats/table/spreadsheet/cells'
import type { Cell } from '@/formats/table/spreadsheet/grid'
import { piecesOf } from '@/formats/table/spreadsheet/phrases'
import { CHARACTERISTIC_RANGE, CHARACTERISTICS, type Characteristic } from '@/games/halo/rules/vocabulary'
import { characteristics, figureIn, say, slip } from './words'

const MAX_LENGTH = 1000

/** "Agility 30, Charisma 25", or "AGI 30 CHA 25". */
export function readScores(cell: Cell): Partial<Record<Characteristic, number>> {
  const scores: Partial<Record<Characteristic, number>> = {}
  for (const piece of piecesOf(textCell(cell, MAX_LENGTH), /[,;|/\n]|(?<=\d) (?=\p{L})/gu)) {
    const [, name, score] = /^(\p{L}+)[\s.:=]*(\d+) ?[%+]?$/u.exec(piece) ?? []
    if (!name || !score) throw slip(piece, msg('halo.notation.expected.score'))
    const key = characteristics.read(name)
    if (key in scores) throw slip(piece, msg('halo.notation.expected.once'))
    scores[key] = figureIn(score, CHARACTERISTIC_RANGE)
  }
  return scores
}

export function writeScores(scores: Record<Characteristic, number>, writing: Writing): string {
  return CHARACTERISTICS.map(
    (key) => `${say(msg(`halo.characteristic.${key}`), writing)} ${scores[key]}`,
  ).join('; ')
}
