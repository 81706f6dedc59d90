import { defineAsyncComponent } from 'vue'
import { msg } from '@/rules/core/message'
import type { GameUi } from '@/ui/games'
import { entryPresenter } from './presenter'
import { referenceTopics } from './reference/topics'

export const skirmishUi: GameUi = {
  sheet: defineAsyncComponent(() => import('./sheet/SkirmishSheet.vue')),
  bands: {
    screen: defineAsyncComponent(() => import('./bands/SquadsScreen.vue')),
    title: msg('skirmish.squad.title'),
  },
  fight: defineAsyncComponent(() => import('./fight/SkirmishFight.vue')),
  reference: referenceTopics,
  entries: entryPresenter,
}
