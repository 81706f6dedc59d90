import { asSetting } from '@/core/game/narrow'
import { isOutOfAction } from '@/games/skirmish/rules/figures'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import type { GameSimulator } from '@/simulator/rules/game'
import { skirmishAutoplay } from './autoplay'
import { fightRules } from './fight-rules'
import { mapRules } from './map/sizes'
import type { SkirmishFight } from './state'
import { msg } from '@/core/i18n/message'

export const skirmishSimulator: GameSimulator<SkirmishFight, Rules> = {
  settingOf: (_, around) => asSetting('skirmish', around).rules,
  autoplay: skirmishAutoplay,
  maps: mapRules,
  newFlow: fightRules.newFlow,
  ignores: () => [msg('skirmish.simulator.ignores')],
  hasFallen: ({ sheet }) => isOutOfAction(sheet),
  isDead: ({ state }) => state.destroyed || state.condition === 'dead',
}
