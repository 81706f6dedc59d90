import { defineAsyncComponent } from 'vue'
import { bandRewording } from '@/games/cry-havoc/locales/rewording'
import { msg } from '@/core/i18n/message'
import type { GameScreens } from '@/ui/features/workspace/games'

export const screens: GameScreens = {
  sheet: defineAsyncComponent(() => import('./sheet/FigureSheet.vue')),
  bands: {
    screen: defineAsyncComponent(() => import('./bands/BandsScreen.vue')),
    title: msg('cry-havoc.band.title'),
  },
  rewording: bandRewording,
  fight: defineAsyncComponent(() => import('./fight/HavocFight.vue')),
}
