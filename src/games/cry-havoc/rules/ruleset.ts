import type { NumberRange } from '@/core/catalogue/fields'
import type { Ruleset } from '@/core/explain/ruleset'
import type { OwnResults } from './fight/results'
import { FIGHT_TABLE_RANGES } from './fight-tables'
import { SHEET_TABLE_RANGES } from './sheet-tables'

/** Each is off unless a campaign turns it on. */
export const RULE_OPTIONS = ['spearWallCoverFromTable', 'kneelingFallsStunned'] as const
type RuleOption = (typeof RULE_OPTIONS)[number]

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
