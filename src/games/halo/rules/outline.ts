import tables from '@/games/halo/rules/pack/tables.json' with { type: 'json' }
import { column, type GameOutline } from '@/core/game/game'
import { ROLE_PLAYING } from '@/core/game/play-style'
import { recordOf } from '@/core/data/objects'
import { rulesetSchema } from '@/core/explain/ruleset'
import { RULE_OPTIONS, TABLE_RANGES, type Rules } from './ruleset'
import { ARMOR_CLASSES } from './vocabulary'

const rulesSchema = rulesetSchema(RULE_OPTIONS, TABLE_RANGES, tables)

/** @internal */
export function defaultRules(): Rules {
  return rulesSchema.parse({ options: recordOf(RULE_OPTIONS, () => false), tables })
}

export const COLUMNS = [
  column('hitPoints', 'pool', 'halo.hitPoints', 'halo.hitPoints.short'),
  column('shieldPoints', 'pool', 'halo.shieldPoints', 'halo.shieldPoints.short'),
  ...ARMOR_CLASSES.map((kind) =>
    column(kind, 'number', `halo.armorClass.${kind}`, `halo.armorClass.${kind}.short`),
  ),
  column('weapon', 'text', 'halo.mainWeapon'),
]

export const outline: GameOutline<Rules> = {
  id: 'halo',
  style: ROLE_PLAYING,
  rulesetSchema: rulesSchema,
  defaultRuleset: defaultRules,
  columns: COLUMNS,
}
