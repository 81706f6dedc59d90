import type { Game } from '@/core/game/game'
import { msg } from '@/core/i18n/message'
import { healed } from './advancement/end-of-mission'
import { unmetByDebt } from './advancement/ledger'
import { sheetFromRecipe } from './build'
import { changeWording } from './change-wording'
import { draftSchema } from './creation/draft'
import type { HaloEntry } from './entries'
import { entryKinds } from './entry-kinds'
import { forgetHidden } from './fight/hidden'
import { mapRules } from './fight/map/sizes'
import type { HaloFight } from './fight/state'
import { fightRules } from '@/games/halo/rules/fight/fight-rules'
import { setHitPoints, setShieldPoints } from './health'
import { hiddenEntriesIn } from './hidden-entries'
import { hasLapsed } from './play/follow-up'
import { outline } from './outline'
import { paperRules } from './paper'
import { sparesHeroes } from './play/wound'
import { TABLE_RANGES, type Rules } from './ruleset'
import { blankSheet, sheetSchema, type Sheet } from './sheet'
import { haloPackSchema, readyMadeParty, starterPack } from './starter'
import { glance, statBlock } from './stat-block'
import { MISSION_LEVELS } from './vocabulary'
import { likeness } from './likeness'
import { suggestionsFor } from './npcs/suggestions'

declare module '@/core/game/narrow' {
  interface GameTypes {
    halo: { sheet: Sheet; rules: Rules; entry: HaloEntry; fight: HaloFight }
  }
}

export const halo: Game<Sheet, Rules, HaloEntry> = {
  ...outline,
  sheetSchema,
  draftSchema,
  packSchema: haloPackSchema,
  entryKinds,
  tableRanges: TABLE_RANGES,
  fights: fightRules,
  forgetHidden,
  maps: mapRules,
  paper: paperRules,
  starterPack,
  blankSheet,
  readyMade: (catalogue, newId) =>
    readyMadeParty().map((recipe) => ({
      name: recipe.name,
      story: recipe.story,
      sheet: sheetFromRecipe(recipe, catalogue, newId),
    })),
  hiddenEntriesIn,
  missionLevels: MISSION_LEVELS.map((id) => ({
    id,
    label: msg(`halo.missionLevel.${id}`),
    detail: msg(sparesHeroes(id) ? 'halo.party.level.spares' : 'halo.party.level.kills'),
    usual: id === 'normal',
  })),
  setPool: (sheet, rules, key, value) =>
    (key === 'shieldPoints' ? setShieldPoints : setHitPoints)({ sheet, rules }, value),
  healed,
  hasLapsed,
  likeness,
  suggestionsFor,
  glance: (sheet, rules) => glance({ sheet, rules }),
  statBlock: (sheet, rules) => statBlock({ sheet, rules }),
  weaponOdds: async (...given) => (await import('./fight/attack/weapon-odds')).weaponOdds(...given),
  pocketKinds: ['skill', 'condition'],
  changeWording,
  unmetByChanges: unmetByDebt,
}
