import { defineAsyncComponent } from 'vue'
import { bandRewording } from '@/games/cry-havoc/locales/rewording'
import { msg } from '@/core/i18n/message'
import { miniatureScreens } from '@/ui/features/miniatures/screens'
import type { GameScreens } from '@/ui/features/workspace/games'

export const screens: GameScreens = {
  ...miniatureScreens(
    msg('cry-havoc.band.title'),
    defineAsyncComponent(() => import('./bands/BandsScreen.vue')),
  ),
  storyTab: 'notes',
  sheet: defineAsyncComponent(() => import('./sheet/FigureSheet.vue')),
  rewording: bandRewording,
  fight: defineAsyncComponent(() => import('./fight/HavocFight.vue')),
  sampleFight: async (language) => (await import('@/games/cry-havoc/rules/sample')).sampleFight(language),
}
