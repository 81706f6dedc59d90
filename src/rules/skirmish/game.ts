import type { Game } from '@/rules/core/game'
import { changeWording } from './change-wording'
import { entryKinds, type SkirmishEntry } from './entries'
import { fightRules } from './fight/state'
import { TABLE_RANGES, type Rules } from './ruleset'
import { blankSheet, healed, sheetSchema, type Sheet } from './sheet'
import { bandRules } from './squads'
import { defaultRules, rulesSchema, skirmishPackSchema, starterPack } from './starter'
import { COLUMNS, glance, statBlock } from './stat-block'

export const skirmish: Game<Sheet, Rules, SkirmishEntry> = {
  id: 'skirmish',
  sheetSchema,
  rulesetSchema: rulesSchema,
  packSchema: skirmishPackSchema,
  entryKinds,
  tableRanges: TABLE_RANGES,
  fights: fightRules,
  bands: bandRules,
  starterPack,
  defaultRuleset: defaultRules,
  blankSheet: () => blankSheet(),
  columns: COLUMNS,
  healed,
  glance,
  statBlock,
  weaponOdds: async (attacker, target, rules) =>
    (await import('./fight/weapon-odds')).weaponOdds(attacker, target, rules),
  changeWording,
}
