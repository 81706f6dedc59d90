import { computed, type ComputedRef } from 'vue'
import { levelOf, type Arena } from '@/games/halo/rules/fight/state'
import { useFight } from '@/ui/features/fight/context'
import { newId } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useGame } from '@/ui/features/workspace/use-game'

export function useArena(): ComputedRef<Arena> {
  const campaign = useCampaign()
  const { fight } = useFight()
  const { setting } = useGame('halo')
  return computed(() => ({ ...setting.value, level: levelOf(fight.value, campaign.current), newId }))
}
