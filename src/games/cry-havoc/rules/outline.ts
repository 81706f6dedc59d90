import sheetTables from '@/games/cry-havoc/rules/pack/sheet-tables.json' with { type: 'json' }
import fightTables from '@/games/cry-havoc/rules/pack/tables.json' with { type: 'json' }
import type * as z from 'zod'
import type { Column, GameOutline } from '@/core/game/game'
import { MINIATURES } from '@/core/game/play-style'
import { msg } from '@/core/i18n/message'
import { recordOf } from '@/core/data/objects'
import { rulesetSchema } from '@/core/explain/ruleset'
import { ownResultsSchema } from './fight/results'
import { RULE_OPTIONS, TABLE_RANGES, type Rules } from './ruleset'
import { SCORES } from './vocabulary'

/** @internal */
export const rulesSchema = (rulesetSchema(RULE_OPTIONS, TABLE_RANGES) as unknown as z.ZodObject).extend({
  results: ownResultsSchema.optional(),
}) as unknown as z.ZodType<Rules>

export const tables = { ...sheetTables, ...fightTables }

/** @internal */
export function defaultRules(): Rules {
  return rulesSchema.parse({ options: recordOf(RULE_OPTIONS, () => false), tables })
}

const COLUMNS: Column[] = [
  ...SCORES.map((key): Column => {
    return { key, kind: 'number', label: msg(`cry-havoc.field.${key}`), short: msg(`cry-havoc.short.${key}`) }
  }),
  { key: 'status', kind: 'text', label: msg('cry-havoc.field.status'), short: msg('cry-havoc.field.status') },
  { key: 'cost', kind: 'number', label: msg('cry-havoc.sheet.cost'), short: msg('cry-havoc.sheet.cost') },
]

export const outline: GameOutline<Rules> = {
  id: 'cry-havoc',
  style: MINIATURES,
  rulesetSchema: rulesSchema,
  defaultRuleset: defaultRules,
  columns: COLUMNS,
}
