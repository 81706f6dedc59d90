import type { Game } from '@/core/game/game'
import { changeWording } from './change-wording'
import { entryKinds, type SkirmishEntry } from './entries'
import { forgetHidden } from './fight/hidden'
import { mapRules } from './fight/map/sizes'
import type { SkirmishFight } from './fight/state'
import { fightRules } from '@/games/skirmish/rules/fight/fight-rules'
import { outline } from './outline'
import { TABLE_RANGES, type Rules } from './ruleset'
import { blankSheet, healed, sheetSchema, type Sheet } from './sheet'
import { bandRules } from './squads'
import { skirmishPackSchema, starterPack } from './starter'
import { glance, statBlock } from './stat-block'
import { likeness } from './likeness'

declare module '@/core/game/narrow' {
  interface GameTypes {
    skirmish: { sheet: Sheet; rules: Rules; entry: SkirmishEntry; fight: SkirmishFight }
  }
}

export const skirmish: Game<Sheet, Rules, SkirmishEntry> = {
  ...outline,
  sheetSchema,
  packSchema: skirmishPackSchema,
  entryKinds,
  tableRanges: TABLE_RANGES,
  fights: fightRules,
  forgetHidden,
  maps: mapRules,
  bands: bandRules,
  starterPack,
  blankSheet: () => blankSheet(),
  healed,
  likeness,
  glance,
  statBlock,
  weaponOdds: async (attacker, target, rules) =>
    (await import('./fight/weapon-odds')).weaponOdds(attacker, target, rules),
  changeWording,
}
