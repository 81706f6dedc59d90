import { defineAsyncComponent } from 'vue'
import type { GameScreens } from '@/ui/features/workspace/games'

export const screens: GameScreens = {
  sheet: defineAsyncComponent(() => import('./sheet/HaloSheet.vue')),
  creation: defineAsyncComponent(() => import('./creation/CreationWizard.vue')),
  party: defineAsyncComponent(() => import('./party/PartyScreen.vue')),
  npcs: defineAsyncComponent(() => import('./npcs/NpcWorkshop.vue')),
  fight: defineAsyncComponent(() => import('./fight/HaloFight.vue')),
  fightRecruits: defineAsyncComponent(() => import('./fight/setup/RecruitDialog.vue')),
  fightReview: defineAsyncComponent(() => import('./fight/review/HaloReview.vue')),
  fightLogActions: defineAsyncComponent(() => import('./fight/tracker/FightLogActions.vue')),
  sampleFight: async (language) => (await import('@/games/halo/rules/fight/sample')).sampleFight(language),
  logActions: defineAsyncComponent(() => import('./play/LogActions.vue')),
}
