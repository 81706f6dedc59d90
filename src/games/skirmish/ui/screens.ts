import { defineAsyncComponent } from 'vue'
import { figureRewording } from '@/locales/app/rewording'
import { msg } from '@/core/i18n/message'
import { miniatureScreens } from '@/ui/features/miniatures/screens'
import type { GameScreens } from '@/ui/features/workspace/games'

export const screens: GameScreens = {
  ...miniatureScreens(
    msg('skirmish.squad.title'),
    defineAsyncComponent(() => import('./bands/SquadsScreen.vue')),
  ),
  sheet: defineAsyncComponent(() => import('./sheet/SkirmishSheet.vue')),
  rewording: figureRewording,
  fight: defineAsyncComponent(() => import('./fight/SkirmishFight.vue')),
  sampleFight: async (language) => (await import('@/games/skirmish/rules/sample')).sampleFight(language),
}
