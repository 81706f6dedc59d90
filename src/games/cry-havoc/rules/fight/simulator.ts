import { asSetting } from '@/core/game/narrow'
import type { Language } from '@/core/i18n/text'
import { isAlive } from '@/games/cry-havoc/rules/figure'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'
import type { GameSimulator } from '@/simulator/rules/game'
import { havocAutoplay } from './autoplay'
import { mapRules } from './map/map-rules'
import { fightRules, type HavocFight } from './state'
import { words } from './words'

export const havocSimulator: GameSimulator<HavocFight, { rules: Rules; language: Language }> = {
  settingOf: (_, around) => ({ rules: asSetting('cry-havoc', around).rules, language: around.language }),
  autoplay: ({ rules, language }) => havocAutoplay(rules, language),
  maps: mapRules,
  newFlow: fightRules.newFlow,
  ignores: () => [words('simulator.ignores')],
  hasFallen: ({ sheet }) => !isAlive(sheet),
  isDead: (sheet) => !isAlive(sheet),
}
