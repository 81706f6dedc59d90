import { recordOf } from '@/core/data/objects'
import type { Dice } from '@/core/dice/step'
import { bonusOfScore } from '@/games/halo/rules/characteristics'
import { isMachine } from '@/games/halo/rules/machines'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Sheet } from '@/games/halo/rules/sheet'
import { CHARACTERISTIC_RANGE, CHARACTERISTICS, type Characteristic } from '@/games/halo/rules/vocabulary'
import type { Template } from './templates'

export const VARIATIONS = ['none', 'slight', 'wide'] as const
export type Variation = (typeof VARIATIONS)[number]

/** Endurance keeps its bonus, on which soak and load depend; a score of 0 is one that the creature lacks. */
function bounds(key: Characteristic, score: number): { min: number; max: number } {
  if (score === 0) return { min: 0, max: 0 }
  if (key !== 'endurance') return CHARACTERISTIC_RANGE
  const min = bonusOfScore(score) * 10
  return { min, max: Math.min(CHARACTERISTIC_RANGE.max, min + 9) }
}

/** One individual of a template's kind (H92). The usual arms come up half the time. */
export function varied(
  { sheet: usual, variants }: Template,
  variation: Variation,
  rules: Rules,
  dice: Dice,
): Sheet {
  if (variation === 'none' || isMachine(usual)) return usual
  const sheet = (variants.length > 0 && variants[dice(2 * variants.length) - 1]) || usual
  const spread = rules.tables[`npc.${variation}Variation`].value
  const scores = recordOf(CHARACTERISTICS, (key) => {
    const score = sheet.build.scores[key]
    const { min, max } = bounds(key, score)
    const [lowest, highest] = [Math.max(min, score - spread), Math.min(max, score + spread)]
    return lowest + dice(highest - lowest + 1) - 1
  })
  return { ...sheet, build: { ...sheet.build, scores } }
}
