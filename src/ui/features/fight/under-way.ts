import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { isUnderWay } from '@/core/fight/fight'
import type { RecordOf } from '@/core/records/records'
import { fightsIn, loadFightsUnderWay } from '@/storage/fights'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useWorkspace } from '@/ui/features/workspace/workspace'

/** Which of the open campaign's characters are fighting. */
export const useFightsUnderWay = defineStore('fights-under-way', () => {
  const { data } = useWorkspace()
  const campaign = useCampaign()

  watch(
    () => campaign.id,
    (id) => loadFightsUnderWay(data, id),
    { immediate: true },
  )
  const all = computed(() => fightsIn(data, campaign.id).filter((it) => isUnderWay(it.data.phase)))

  function fightsOf(characterId: string): RecordOf<'fight'>[] {
    return all.value.filter((it) => it.data.fighters.some((fighter) => fighter.characterId === characterId))
  }

  return { fightsOf }
})
