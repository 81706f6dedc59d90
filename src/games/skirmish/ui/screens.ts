import { defineAsyncComponent } from 'vue'
import { figureRewording } from '@/locales/app/rewording'
import { msg } from '@/core/i18n/message'
import type { GameScreens } from '@/ui/features/workspace/games'

export const screens: GameScreens = {
  sheet: defineAsyncComponent(() => import('./sheet/SkirmishSheet.vue')),
  bands: {
    screen: defineAsyncComponent(() => import('./bands/SquadsScreen.vue')),
    title: msg('skirmish.squad.title'),
  },
  rewording: figureRewording,
  fight: defineAsyncComponent(() => import('./fight/SkirmishFight.vue')),
}
