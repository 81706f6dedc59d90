import { term, type Term } from '@/rules/core/explained'
import type { NumberRange } from '@/rules/core/fields'
import type { Label } from '@/rules/core/message'
import type { Ruleset } from '@/rules/core/pack'
import { SHEET_TABLE_RANGES } from './sheet-tables'

/** Each is off unless a campaign turns it on. */
export const RULE_OPTIONS = ['spearWallCoverFromTable', 'kneelingFallsStunned'] as const
export type RuleOption = (typeof RULE_OPTIONS)[number]

/** Every number that a pack can set. The fight's values are in the pack's tables.json. */
export const TABLE_RANGES = { ...SHEET_TABLE_RANGES } satisfies Record<string, NumberRange>
export type TableKey = keyof typeof TABLE_RANGES

export type Rules = Ruleset<RuleOption, TableKey>

/** A table's figure as a term, carrying that figure's own source. */
export function tableTerm(rules: Rules, key: TableKey, label: Label, times = 1): Term {
  const { value, source } = rules.tables[key]
  return term(label, value * times, source)
}
