import { term, type Explained, type Term } from '@/core/explain/explained'
import { msg } from '@/core/i18n/message'
import { isCrewScore, nameScore } from './machines'
import { derive, effectTerms } from './modifiers'
import { perOutfit } from './outfit'
import type { Sheet } from './sheet'
import { CHARACTERISTIC_RANGE, type Characteristic } from './vocabulary'

/** The score, after whatever raises or lowers it. */
export const score = perOutfit((sheet: Sheet, key: Characteristic): Explained => {
  const label = nameScore(sheet, key)
  return derive(sheet, { label, topic: 'characteristics', figure: `score:${key}`, ...CHARACTERISTIC_RANGE }, [
    term(msg('halo.term.baseScore'), sheet.build.scores[key], 'user'),
    ...effectTerms(sheet, 'characteristic', key),
  ])
})

/** The score's tens (I.2.1); 100 gives 10. */
export function bonusOfScore(value: number): number {
  return Math.floor(value / 10)
}

export const bonusTerm = perOutfit((sheet: Sheet, key: Characteristic): Term => {
  const { label, value } = score(sheet, key)
  if (isCrewScore(sheet, key))
    return term(msg('halo.block.pair', { name: label, value }), bonusOfScore(value), 'house')
  return term(msg('halo.term.bonus', { name: label, score: value }), bonusOfScore(value), 'book:I.2.1')
})

export function bonus(sheet: Sheet, key: Characteristic): number {
  return bonusTerm(sheet, key).amount
}
