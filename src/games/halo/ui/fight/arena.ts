import { computed, type ComputedRef } from 'vue'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import { levelOf, type Arena } from '@/games/halo/rules/fight/state'
import type { Rules } from '@/games/halo/rules/ruleset'
import { useFight } from '@/ui/features/fight/context'
import { newId } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'

export function useArena(): ComputedRef<Arena> {
  const campaign = useCampaign()
  const { fight } = useFight()
  return computed(() => {
    const { ruleset } = campaign.current
    const level = levelOf(fight.value, campaign.current)
    return { rules: ruleset as Rules, catalogue: campaign.catalogue as HaloCatalogue, level, newId }
  })
}
