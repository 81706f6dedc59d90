import tables from '@/games/skirmish/rules/pack/tables.json' with { type: 'json' }
import { column, type Column, type GameOutline } from '@/core/game/game'
import { MINIATURES } from '@/core/game/play-style'
import { recordOf } from '@/core/data/objects'
import { rulesetSchema } from '@/core/explain/ruleset'
import { RULE_OPTIONS, TABLE_RANGES, type Rules } from './ruleset'
import { SCORES } from './vocabulary'

const rulesSchema = rulesetSchema(RULE_OPTIONS, TABLE_RANGES, tables)

/** @internal */
export function defaultRules(): Rules {
  return rulesSchema.parse({ options: recordOf(RULE_OPTIONS, () => false), tables })
}

const COLUMNS: Column[] = [
  ...SCORES.map((key) => column(key, 'number', `skirmish.field.${key}`, `skirmish.score.${key}`)),
  column('cost', 'number', 'skirmish.field.cost', 'skirmish.sheet.cost'),
  column('weapon', 'text', 'skirmish.sheet.mainWeapon', 'skirmish.kind.weapon'),
]

export const outline: GameOutline<Rules> = {
  id: 'skirmish',
  style: MINIATURES,
  rulesetSchema: rulesSchema,
  defaultRuleset: defaultRules,
  columns: COLUMNS,
}
