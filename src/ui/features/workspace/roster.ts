import { until } from '@vueuse/core'
import { delay } from 'es-toolkit/promise'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, triggerRef, watch } from 'vue'
import { repairRoster } from '@/storage/roster'
import { cachedSummaries } from '@/storage/summaries'
import type { Summary } from '@/storage/summary'
import { useCampaign } from './campaign'
import { useToasts } from './toasts'
import { useWorkspace } from './workspace'

/** Lets the window paint the cached roster, and a rule table be typed in, before the cache is checked. */
const CHECK_DELAY_MS = 300
/** A roster that takes longer to rebuild, as after a recovery, is shown as it comes. */
const PATIENCE_MS = 600

/** The summaries of the open campaign's characters, kept in step with what is saved. */
export const useRoster = defineStore('roster', () => {
  const workspace = useWorkspace()
  const campaign = useCampaign()
  const toasts = useToasts()
  const summaries = shallowRef(new Map<string, Summary>())
  const byName = computed(() =>
    [...summaries.value.values()].sort((a, b) =>
      a.sortKey < b.sortKey ? -1 : Number(a.sortKey > b.sortKey),
    ),
  )
  /** How many characters are still to be listed. */
  const missing = ref(0)
  let lastLoad = 0

  async function repair(load: number, cached: Summary[]): Promise<void> {
    if (load !== lastLoad) return
    const { repository } = workspace.data
    try {
      for await (const found of repairRoster(repository, campaign.id, campaign.current, cached)) {
        if (load !== lastLoad) return
        for (const id of found.removed) summaries.value.delete(id)
        for (const summary of found.added) summaries.value.set(summary.id, summary)
        triggerRef(summaries)
        missing.value = found.missing
        await workspace.data.load(found.unreadable)
      }
    } finally {
      if (load === lastLoad) missing.value = 0
    }
  }

  /** For what acts on everyone, or on a whole squad, and must leave no one out. */
  async function whole(): Promise<void> {
    await workspace.data.flush()
    await until(missing).toBe(0)
  }

  async function reload(): Promise<void> {
    const load = ++lastLoad
    await workspace.data.flush()
    const cached = await cachedSummaries(workspace.data.repository.database, campaign.id)
    if (load !== lastLoad) return
    summaries.value = new Map(cached.map((summary) => [summary.id, summary]))
    // An empty cache must not pass for an empty campaign.
    if (cached.length > 0) return void setTimeout(() => void repair(load, cached), CHECK_DELAY_MS)
    const isLong = until(() => missing.value > 0 && summaries.value.size > 0).toBe(true)
    const rebuilding = repair(load, cached)
    await Promise.race([rebuilding, isLong.then(() => delay(PATIENCE_MS))])
    rebuilding.catch(toasts.report)
  }

  async function start(): Promise<void> {
    watch([() => campaign.id, () => campaign.current.ruleset], reload)
    workspace.onChangedElsewhere(reload)
    watch(
      () => workspace.data.view.unreadable.size,
      (now, before) => now !== before && reload(),
    )
    workspace.data.onSaved((writes) => {
      const touched = writes.filter(({ id, summary }) => summary ?? summaries.value.has(id))
      for (const { id, summary } of touched) {
        if (summary?.campaignId === campaign.id) summaries.value.set(id, summary)
        else summaries.value.delete(id)
      }
      if (touched.length > 0) triggerRef(summaries)
    })
    await reload()
  }

  return { summaries, byName, missing, whole, start }
})
