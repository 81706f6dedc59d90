import { Bot, HeartPulse } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import { msg } from '@/core/i18n/message'
import { usualScreens, type GameScreens } from '@/ui/features/workspace/games'

export const screens: GameScreens = {
  ...usualScreens,
  sheet: defineAsyncComponent(() => import('./sheet/HaloSheet.vue')),
  creation: defineAsyncComponent(() => import('./creation/CreationWizard.vue')),
  pages: {
    party: {
      label: msg('command.party'),
      icon: HeartPulse,
      screen: defineAsyncComponent(() => import('./party/PartyScreen.vue')),
    },
    npcs: {
      label: msg('command.npcs'),
      icon: Bot,
      screen: defineAsyncComponent(() => import('./npcs/NpcWorkshop.vue')),
    },
  },
  fight: defineAsyncComponent(() => import('./fight/HaloFight.vue')),
  fightRecruits: defineAsyncComponent(() => import('./fight/setup/RecruitDialog.vue')),
  fightReview: defineAsyncComponent(() => import('./fight/review/HaloReview.vue')),
  fightLogActions: defineAsyncComponent(() => import('./fight/tracker/FightLogActions.vue')),
  echoInFights: { example: msg('halo.echo.example') },
  sampleFight: async (language) =>
    (await import('@/games/halo/rules/sample/campaign')).sampleCampaign(language),
  logActions: defineAsyncComponent(() => import('./play/LogActions.vue')),
}
