import tables from '@/games/halo/rules/pack/tables.json' with { type: 'json' }
import type { Column, GameOutline } from '@/core/game/game'
import { ROLE_PLAYING } from '@/core/game/play-style'
import { msg, type MessageKey } from '@/core/i18n/message'
import { recordOf } from '@/core/data/objects'
import { rulesetSchema } from '@/core/explain/ruleset'
import { RULE_OPTIONS, TABLE_RANGES, type Rules } from './ruleset'
import { ARMOR_CLASSES } from './vocabulary'

const rulesSchema = rulesetSchema(RULE_OPTIONS, TABLE_RANGES)

/** @internal */
export function defaultRules(): Rules {
  return rulesSchema.parse({ options: recordOf(RULE_OPTIONS, () => false), tables })
}

const column = (key: string, kind: Column['kind'], label: MessageKey, short = label): Column => ({
  key,
  kind,
  label: msg(label),
  short: msg(short),
})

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
