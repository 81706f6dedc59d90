import { term, type Term } from '@/rules/core/explained'
import type { NumberRange } from '@/rules/core/fields'
import type { Label } from '@/rules/core/message'
import type { Ruleset } from '@/rules/core/pack'
import type { OwnResults } from './fight/results'
import { FIGHT_TABLE_RANGES } from './fight-tables'
import { SHEET_TABLE_RANGES } from './sheet-tables'

/** Each is off unless a campaign turns it on. */
export const RULE_OPTIONS = ['spearWallCoverFromTable', 'kneelingFallsStunned'] as const
export type RuleOption = (typeof RULE_OPTIONS)[number]

/** Every number that a pack can set. */
export const TABLE_RANGES = { ...SHEET_TABLE_RANGES, ...FIGHT_TABLE_RANGES } satisfies Record<
  string,
  NumberRange
>
export type TableKey = keyof typeof TABLE_RANGES

export interface Rules extends Ruleset<RuleOption, TableKey> {
  /** The result tables that the campaign has replaced. */
  results?: OwnResults
}

/** A table's figure as a term, carrying that figure's own source. */
export function tableTerm(rules: Rules, key: TableKey, label: Label, times = 1): Term {
  const { value, source } = rules.tables[key]
  return term(label, value * times, source)
}
