import { defineStore } from 'pinia'
import { shallowRef, triggerRef, watch } from 'vue'
import type { Summary } from '@/storage/database'
import { useCampaign } from './campaign'
import { useWorkspace } from './workspace'

/** The summaries of the open campaign's characters, kept in step with what is saved. */
export const useRoster = defineStore('roster', () => {
  const workspace = useWorkspace()
  const campaign = useCampaign()
  const summaries = shallowRef(new Map<string, Summary>())
  let lastLoad = 0

  async function reload(): Promise<void> {
    const load = ++lastLoad
    await workspace.data.flush()
    const roster = await workspace.data.repository.roster(campaign.id, campaign.current)
    if (load !== lastLoad) return
    summaries.value = new Map(roster.summaries.map((summary) => [summary.id, summary]))
    await workspace.data.load(roster.unreadable.map(({ id }) => id))
  }

  async function start(): Promise<void> {
    watch([() => campaign.id, () => campaign.current.ruleset], reload)
    workspace.onChangedElsewhere(reload)
    watch(
      () => workspace.data.view.unreadable.size,
      (now, before) => now < before && reload(),
    )
    workspace.data.onSaved((writes) => {
      for (const { id, summary } of writes) {
        if (summary?.campaignId === campaign.id) summaries.value.set(id, summary)
        else summaries.value.delete(id)
      }
      triggerRef(summaries)
    })
    await reload()
  }

  return { summaries, start }
})
