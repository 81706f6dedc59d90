import { Shield, UserPlus, Users } from '@lucide/vue'
import { defineAsyncComponent, type Component } from 'vue'
import type { Label } from '@/core/i18n/message'
import { usualScreens, type GameScreens } from '@/ui/features/workspace/games'
import { useBands } from './bands'

const enlist = (): void => void (useBands().enlisting = { squadId: null })
const addReadyMade = (): Promise<void> => useBands().addReadyMade()

/** What a miniatures game spreads into its screens. `screen` is that of its bands, built on `BandScreen`. */
export function miniatureScreens(label: Label, screen: Component): Omit<GameScreens, 'sheet' | 'fight'> {
  const to = { name: 'bands' }
  return {
    storyTab: usualScreens.storyTab,
    pages: { bands: { label, icon: Shield, screen } },
    campaignSections: ['missions', 'pages', 'maps', 'rules', 'all'],
    squads: { label, to },
    create: { label: 'bands.enlist', run: enlist },
    readyMade: { label: 'bands.readyMade', run: addReadyMade },
    welcome: [
      { id: 'band', icon: Shield, run: (router) => router.push(to) },
      { id: 'forces', icon: Users, run: addReadyMade },
      { id: 'figures', icon: UserPlus, run: enlist },
    ],
    fightRecruits: defineAsyncComponent(() => import('./ProfileRecruits.vue')),
    sideButtons: defineAsyncComponent(() => import('./BandButtons.vue')),
    sideTag: defineAsyncComponent(() => import('./PointsTag.vue')),
  }
}
