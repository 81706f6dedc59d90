import type { Game } from '@/rules/core/game'
import { sheetFromRecipe } from './build'
import { draftSchema } from './creation/draft'
import type { HaloEntry } from './entries'
import { entryKinds } from './entry-kinds'
import { TABLE_RANGES, type Rules } from './ruleset'
import { blankSheet, sheetSchema, type Sheet } from './sheet'
import { defaultRules, haloPackSchema, readyMadeParty, rulesSchema, starterPack } from './starter'
import { glance, statBlock } from './stat-block'

export const halo: Game<Sheet, Rules, HaloEntry> = {
  id: 'halo',
  sheetSchema,
  draftSchema,
  rulesetSchema: rulesSchema,
  packSchema: haloPackSchema,
  entryKinds,
  tableRanges: TABLE_RANGES,
  starterPack,
  defaultRuleset: defaultRules,
  blankSheet,
  readyMade: (catalogue, newId) =>
    readyMadeParty().map((recipe) => ({
      name: recipe.name,
      story: recipe.story,
      sheet: sheetFromRecipe(recipe, catalogue, newId),
    })),
  glance: (sheet, rules) => glance({ sheet, rules }),
  statBlock: (sheet, rules) => statBlock({ sheet, rules }),
}
