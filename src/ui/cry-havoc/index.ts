import { defineAsyncComponent } from 'vue'
import { msg } from '@/rules/core/message'
import type { GameUi } from '@/ui/games'
import { entryPresenter } from './presenter'
import { referenceTopics } from './reference/topics'

export const cryHavocUi: GameUi = {
  sheet: defineAsyncComponent(() => import('./sheet/FigureSheet.vue')),
  bands: {
    screen: defineAsyncComponent(() => import('./bands/BandsScreen.vue')),
    title: msg('cry-havoc.band.title'),
  },
  entries: entryPresenter,
  fight: defineAsyncComponent(() => import('./fight/HavocFight.vue')),
  reference: referenceTopics,
}
