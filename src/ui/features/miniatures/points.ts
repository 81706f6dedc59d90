import { sumBy } from 'es-toolkit/math'
import { computed, type ComputedRef, type Ref } from 'vue'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { bandRulesOf } from './bands'

/** What figures cost together; null in a game without points. */
export function usePoints(figures: Readonly<Ref<readonly { sheet: unknown }[]>>): ComputedRef<number | null> {
  const campaign = useCampaign()
  return computed(() => {
    const { cost } = bandRulesOf(campaign.game)
    return cost ? sumBy(figures.value, ({ sheet }) => cost(sheet, campaign.current.ruleset)) : null
  })
}
