import { computed, type ComputedRef } from 'vue'
import { victors } from '@/core/fight/fighters'
import { t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useFight } from './context'

/** Who holds the field, in words; null while the open fight goes on. */
export function useVictory(): ComputedRef<string | null> {
  const { fight } = useFight()
  const campaign = useCampaign()
  return computed(() => {
    const { fights } = campaign.game
    const sides = victors(
      fight.value,
      (it) => fights.isFighting(it, campaign.current.ruleset) && !fights.isInert?.(it),
    )
    if (!sides) return null
    return sides.length > 0 ? t('fight.won', { names: sides.map(({ name }) => name) }) : t('fight.nobodyLeft')
  })
}
