import * as z from 'zod'
import type { Game } from '@/rules/core/game'
import type { CryHavocEntry } from './entries'
import { entryKinds } from './entry-kinds'
import { fightRules } from './fight/state'
import { TABLE_RANGES, type Rules } from './ruleset'
import { blankSheet, healed, sheetSchema, type Sheet } from './sheet'
import { cryHavocPackSchema, defaultRules, rulesSchema, starterPack } from './starter'
import { COLUMNS, glance, statBlock } from './stat-block'

export const cryHavoc: Game<Sheet, Rules, CryHavocEntry> = {
  id: 'cry-havoc',
  sheetSchema,
  draftSchema: z.never(),
  rulesetSchema: rulesSchema,
  packSchema: cryHavocPackSchema,
  entryKinds,
  tableRanges: TABLE_RANGES,
  fights: fightRules,
  starterPack,
  defaultRuleset: defaultRules,
  blankSheet,
  readyMade: () => [],
  missionLevels: [],
  columns: COLUMNS,
  setPool: (sheet) => sheet,
  healed,
  glance: (sheet, rules) => glance({ sheet, rules }),
  statBlock: (sheet, rules) => statBlock({ sheet, rules }),
}
