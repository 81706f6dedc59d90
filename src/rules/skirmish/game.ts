import * as z from 'zod'
import type { Game } from '@/rules/core/game'
import { entryKinds, type SkirmishEntry } from './entries'
import { fightRules } from './fight/state'
import { TABLE_RANGES, type Rules } from './ruleset'
import { blankSheet, healed, sheetSchema, type Sheet } from './sheet'
import { defaultRules, rulesSchema, skirmishPackSchema, starterPack } from './starter'
import { COLUMNS, glance, statBlock } from './stat-block'

export const skirmish: Game<Sheet, Rules, SkirmishEntry> = {
  id: 'skirmish',
  sheetSchema,
  draftSchema: z.never(),
  rulesetSchema: rulesSchema,
  packSchema: skirmishPackSchema,
  entryKinds,
  tableRanges: TABLE_RANGES,
  fights: fightRules,
  starterPack,
  defaultRuleset: defaultRules,
  blankSheet: () => blankSheet(),
  readyMade: () => [],
  missionLevels: [],
  columns: COLUMNS,
  setPool: (sheet) => sheet,
  healed,
  glance,
  statBlock,
}
