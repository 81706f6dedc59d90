import type { Listed } from '@/core/catalogue/entry'
import type { Game } from '@/core/game/game'
import { sheetFromProfile } from './build'
import { changeWording } from './change-wording'
import { cost } from './cost'
import type { CryHavocEntry, Profile } from './entries'
import { entryKinds } from './entry-kinds'
import { forgetHidden } from './fight/hidden'
import { mapRules } from './fight/map/map-rules'
import { fightRules, type HavocFight } from './fight/state'
import { outline } from './outline'
import { readyMadeBands } from './ready-made'
import { TABLE_RANGES, type Rules } from './ruleset'
import { blankSheet, healed, sheetSchema, type Sheet } from './sheet'
import { cryHavocPackSchema, starterPack } from './starter'
import { glance, statBlock } from './stat-block'
import { likeness } from './likeness'

declare module '@/core/game/narrow' {
  interface GameTypes {
    'cry-havoc': { sheet: Sheet; rules: Rules; entry: CryHavocEntry; fight: HavocFight }
  }
}

export const cryHavoc: Game<Sheet, Rules, CryHavocEntry> = {
  ...outline,
  sheetSchema,
  packSchema: cryHavocPackSchema,
  entryKinds,
  tableRanges: TABLE_RANGES,
  fights: fightRules,
  forgetHidden,
  maps: mapRules,
  bands: {
    profileKinds: ['profile'],
    fromProfile: (listed, catalogue) => sheetFromProfile(listed as Listed<Profile>, catalogue),
    cost: (sheet, rules) => cost({ sheet, rules }).value,
    readyMade: readyMadeBands,
  },
  starterPack,
  blankSheet,
  healed,
  likeness,
  glance: (sheet, rules) => glance({ sheet, rules }),
  statBlock: (sheet, rules) => statBlock({ sheet, rules }),
  weaponOdds: async (attacker, target, rules) =>
    (await import('./fight/weapon-odds')).weaponOdds(attacker, target, rules),
  changeWording,
}
