import { computed, type ComputedRef } from 'vue'
import type { HaloCatalogue } from '@/rules/halo/entries'
import { levelOf, type Arena } from '@/rules/halo/fight/state'
import type { Rules } from '@/rules/halo/ruleset'
import { useFight } from '@/ui/fights/context'
import { newId } from '@/ui/ids'
import { useCampaign } from '@/ui/stores/campaign'

export function useArena(): ComputedRef<Arena> {
  const campaign = useCampaign()
  const { fight } = useFight()
  return computed(() => {
    const { ruleset } = campaign.current
    const level = levelOf(fight.value, campaign.current)
    return { rules: ruleset as Rules, catalogue: campaign.catalogue as HaloCatalogue, level, newId }
  })
}
