import sheetTables from '@/games/cry-havoc/rules/pack/sheet-tables.json' with { type: 'json' }
import fightTables from '@/games/cry-havoc/rules/pack/tables.json' with { type: 'json' }
import type * as z from 'zod'
import { column, type Column, type GameOutline } from '@/core/game/game'
import { MINIATURES } from '@/core/game/play-style'
import { recordOf } from '@/core/data/objects'
import { rulesetSchema } from '@/core/explain/ruleset'
import { ownResultsSchema } from './fight/results'
import { RULE_OPTIONS, TABLE_RANGES, type Rules } from './ruleset'
import { SCORES } from './vocabulary'

/** A campaign that has no price for armour was made when it had none, and its bands keep their points. */
const FREE_ARMOUR = { 'cost.armour': { value: 0, source: 'house' } }

/** @internal */
export const rulesSchema = (
  rulesetSchema(RULE_OPTIONS, TABLE_RANGES, { ...fightTables, ...FREE_ARMOUR }) as unknown as z.ZodObject
).extend({
  results: ownResultsSchema.optional(),
}) as unknown as z.ZodType<Rules>

export const tables = { ...sheetTables, ...fightTables }

/** @internal */
export function defaultRules(): Rules {
  return rulesSchema.parse({ options: recordOf(RULE_OPTIONS, () => false), tables })
}

const COLUMNS: Column[] = [
  ...SCORES.map((key) => column(key, 'number', `cry-havoc.field.${key}`, `cry-havoc.short.${key}`)),
  column('status', 'text', 'cry-havoc.field.status'),
  column('cost', 'number', 'cry-havoc.sheet.cost'),
]

export const outline: GameOutline<Rules> = {
  id: 'cry-havoc',
  style: MINIATURES,
  rulesetSchema: rulesSchema,
  defaultRuleset: defaultRules,
  columns: COLUMNS,
}
