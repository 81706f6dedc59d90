import { computed, type ComputedRef } from 'vue'
import type { HaloCatalogue } from '@/rules/halo/entries'
import type { Arena } from '@/rules/halo/fight/state'
import type { Rules } from '@/rules/halo/ruleset'
import { MISSION_LEVELS } from '@/rules/halo/vocabulary'
import { useFight } from '@/ui/fights/context'
import { newId } from '@/ui/ids'
import { useCampaign } from '@/ui/stores/campaign'

/** The open fight is played at its own mission's level, or else at the current mission's. */
export function useArena(): ComputedRef<Arena> {
  const campaign = useCampaign()
  const { fight } = useFight()
  return computed(() => {
    const { missions, missionId, ruleset } = campaign.current
    const mission = missions.find(({ id }) => id === (fight.value.missionId ?? missionId))
    const level = MISSION_LEVELS.find((it) => it === mission?.level) ?? 'normal'
    return { rules: ruleset as Rules, catalogue: campaign.catalogue as HaloCatalogue, level, newId }
  })
}
