import { term, type Term } from '@/rules/core/explained'
import type { NumberRange } from '@/rules/core/fields'
import type { Label } from '@/rules/core/message'
import type { Ruleset } from '@/rules/core/pack'

/** Each is off unless a campaign turns it on. `woundsByDamage` is the printed option 1. */
export const RULE_OPTIONS = ['woundsByDamage'] as const
export type RuleOption = (typeof RULE_OPTIONS)[number]

const COUNT = { min: 0, max: 99 }
const DISTANCE = { min: 0, max: 999 }
const MODIFIER = { min: -40, max: 40 }

/** Every number that a pack can set, with what it accepts. The part before the dot is its table. */
export const TABLE_RANGES = {
  'movement.crawl': DISTANCE,
  'movement.crawlFiring': DISTANCE,
  'movement.walk': DISTANCE,
  'movement.walkFiring': DISTANCE,
  'movement.run': DISTANCE,
  'movement.runFiring': DISTANCE,
  'movement.sprint': DISTANCE,
  'movement.sprintFiring': DISTANCE,
  'armor.i': COUNT,
  'armor.ii': COUNT,
  'armor.iii': COUNT,
  'armor.iv': COUNT,
  'armor.v': COUNT,
  'wound.each': MODIFIER,
  'wound.noSprintCount': COUNT,
  'wound.noRunCount': COUNT,
  'wound.damage1': MODIFIER,
  'wound.damage2': MODIFIER,
  'wound.damage3': MODIFIER,
  'wound.damage4': MODIFIER,
  'wound.damage5': MODIFIER,
  'wound.damage6': MODIFIER,
  'wound.damage7': MODIFIER,
  'wound.zeroFrom': COUNT,
  'wound.noSprintFrom': COUNT,
  'wound.noRunFrom': COUNT,
} satisfies Record<string, NumberRange>
export type TableKey = keyof typeof TABLE_RANGES

export type Rules = Ruleset<RuleOption, TableKey>

/** A table's figure as a term, carrying that figure's own source. */
export function tableTerm(rules: Rules, key: TableKey, label: Label, times = 1): Term {
  const { value, source } = rules.tables[key]
  return term(label, value * times, source)
}
