import tables from '@/games/skirmish/rules/pack/tables.json' with { type: 'json' }
import type { Column, GameOutline } from '@/core/game/game'
import { MINIATURES } from '@/core/game/play-style'
import { msg } from '@/core/i18n/message'
import { recordOf } from '@/core/data/objects'
import { rulesetSchema } from '@/core/explain/ruleset'
import { RULE_OPTIONS, TABLE_RANGES, type Rules } from './ruleset'
import { SCORES } from './vocabulary'

const rulesSchema = rulesetSchema(RULE_OPTIONS, TABLE_RANGES)

/** @internal */
export function defaultRules(): Rules {
  return rulesSchema.parse({ options: recordOf(RULE_OPTIONS, () => false), tables })
}

const COLUMNS: Column[] = [
  ...SCORES.map((key): Column => ({
    key,
    kind: 'number',
    label: msg(`skirmish.field.${key}`),
    short: msg(`skirmish.score.${key}`),
  })),
  { key: 'cost', kind: 'number', label: msg('skirmish.field.cost'), short: msg('skirmish.sheet.cost') },
  {
    key: 'weapon',
    kind: 'text',
    label: msg('skirmish.sheet.mainWeapon'),
    short: msg('skirmish.kind.weapon'),
  },
]

export const outline: GameOutline<Rules> = {
  id: 'skirmish',
  style: MINIATURES,
  rulesetSchema: rulesSchema,
  defaultRuleset: defaultRules,
  columns: COLUMNS,
}
