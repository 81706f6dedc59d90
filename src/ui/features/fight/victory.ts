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
    const sides = victors(fight.value, (it) => campaign.game.fights.isFighting(it, campaign.current.ruleset))
    if (!sides) return null
    return sides.length > 0 ? t('fight.won', { names: sides.map(({ name }) => name) }) : t('fight.nobodyLeft')
  })
}
