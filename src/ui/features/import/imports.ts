import { until } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { namingFile } from '@/formats/problems'
import { checkRecord } from '@/formats/matricule/record-check'
import { mapInSlices, type Watcher } from '@/formats/slices'
import { msg, Refusal, type Message } from '@/core/i18n/message'
import { ofType, type AnyRecord } from '@/core/records/records'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import type { ImportPlan } from '@/storage/import-plan'
import type { Decision, Returned } from '@/storage/returned'
import { t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useTasks } from '@/ui/features/workspace/tasks'
import { useToasts } from '@/ui/features/workspace/toasts'
import { useWorkspace } from '@/ui/features/workspace/workspace'

/** By character id. One that has none is accepted whole. */
export type Decisions = ReadonlyMap<string, Decision>

/** An import that waits for the user's word on the characters that were already here. */
export interface Review {
  name: string
  returned: Returned[]
  /** How many new characters come with them. */
  added: number
  /** Said before the changes. */
  lead?: Message
  /** What the user should check: a field that could not be read, or that changed on both sides. */
  notices: readonly Message[]
  /** The changes are only those typed in a fillable sheet. */
  typedOnly: boolean
  /** Set if the sheet's character differs in other ways too: switches between the two comparisons. */
  compareWhole?(whole: boolean): Promise<void>
  accept(decisions: Decisions): Promise<void>
}

export interface ImportOptions extends Partial<Pick<Review, 'lead' | 'notices'>> {
  /** Opens a whole campaign at its one fight rather than at its roster. */
  toFight?: boolean
  /** The records are ours with what was typed in a sheet; `whole` is the sheet's own character with the same. */
  form?: { whole?: readonly AnyRecord[] }
}

const copyName = (name: string): string => t('roster.copyName', { name }).trim().slice(0, MAX_NAME_LENGTH)

/** Characters on their way in. Each file is one commit, and so one undo step. */
export const useImports = defineStore('imports', () => {
  const workspace = useWorkspace()
  const campaign = useCampaign()
  const tasks = useTasks()
  const toasts = useToasts()
  const router = useRouter()
  const review = shallowRef<Review | null>(null)

  function labelOf(name: string, plan: ImportPlan, settled: AnyRecord[]): Message {
    const known = new Set(plan.returned.map(({ id }) => id))
    const characters = ofType(settled, 'character')
    const updated = characters.filter(({ id }) => known.has(id)).length
    const count = plan.added.length + characters.length - updated
    if (updated > 0) return msg(count > 0 ? 'sharing.mixed' : 'sharing.updated', { count, updated, name })
    if (plan.fights.length > 0 && !plan.campaignId) return msg('fight.imported', { count, name })
    if (plan.mapIds.length > 0 && count === 0 && !plan.campaignId) return msg('map.imported', { name })
    return msg(plan.campaignId ? 'sharing.campaignImported' : 'files.imported', { count, name })
  }

  async function carryOut(
    name: string,
    plan: ImportPlan,
    toFight: boolean,
    settled: AnyRecord[] = [],
  ): Promise<void> {
    const { added, unchanged, returned, kept, fights, campaignId } = plan
    const put = [...plan.put, ...settled]
    // The first campaign of a game needs no explaining.
    const games = new Set(workspace.data.all('campaign').map(({ data }) => data.game))
    const isApart = ofType(put, 'campaign').some(
      ({ id, data }) => !workspace.data.get('campaign', id) && games.has(data.game),
    )
    if (put.length > 0)
      workspace.commitWithUndoOffer({ label: labelOf(name, plan, settled), put, checked: true })
    else if (unchanged.length === 0) toasts.show(msg('sharing.nothingNew', { name }))
    if (unchanged.length > 0) toasts.show(msg('files.unchanged', { count: unchanged.length }))
    if (kept.length > 0) toasts.show(msg('sharing.kept', { kept }), { tone: 'warning' })
    if (isApart && !campaignId) toasts.show(msg('files.ownCampaign'), { tone: 'warning' })

    const [fight, another] = campaignId && !toFight ? [] : fights
    if (fight && !another) return void (await router.push({ name: 'fight', params: { id: fight.id } }))
    const [first, second] = [...added, ...ofType(settled, 'character'), ...unchanged]
    const destination = campaignId ?? (first ?? fight)?.data.campaignId
    const map = workspace.data.get('map', plan.mapIds[0] ?? null)
    if (!destination && map) {
      await router.push({ name: 'roster' })
      await campaign.open(map.campaignId)
      await router.push({ name: 'campaign', params: { section: 'maps' }, query: { open: plan.mapIds[0] } })
    }
    if (!destination) return
    const alone = first && !second && !campaignId && returned.length <= 1
    // An open sheet must not be left in a campaign that is not its own.
    await router.push(alone ? { name: 'character', params: { id: first.id } } : { name: 'roster' })
    await campaign.open(destination)
  }

  /**
   * Brings in valid records from any kind of file, and resolves once the user has nothing left to decide.
   * Gives the ids of the characters that were added with no question asked.
   */
  async function importRecords(
    name: string,
    given: readonly AnyRecord[],
    { toFight = false, lead, notices = [], form }: ImportOptions = {},
  ): Promise<string[]> {
    let records = given
    const run = <Result>(work: (watcher: Watcher) => Promise<Result>): Promise<Result | undefined> =>
      tasks.run(msg('sharing.importing', { name }), (watcher) => namingFile(name, () => work(watcher)))

    async function planned(watcher: Watcher): Promise<ImportPlan> {
      const isWanted = (it: AnyRecord): unknown =>
        ['character', 'fight', 'map'].includes(it.type) || (it.type === 'campaign' && it.data.whole)
      if (!records.some(isWanted)) throw new Refusal(msg('problem.noCharacter'))
      const { planImport } = await import('@/storage/import-plan')
      return planImport(workspace.data, records, campaign.id, newId, watcher)
    }

    async function accept(decisions: Decisions): Promise<void> {
      const { ACCEPT_ALL, settle } = await import('@/storage/returned')
      const outcome = await run(async (watcher) => {
        // Planned again, since an undo or another window may have changed things meanwhile.
        const plan = await planned(watcher)
        const settled = await mapInSlices(
          plan.returned,
          (it) =>
            settle(it, decisions.get(it.id) ?? ACCEPT_ALL, newId, copyName).map((one) => checkRecord(one)),
          watcher,
        )
        return { plan, settled: settled.flat() }
      })
      if (!outcome) return
      await carryOut(name, outcome.plan, toFight, outcome.settled)
      review.value = null
    }

    function ask({ returned, added, unchanged }: ImportPlan): void {
      // A notice needs a place to be read in, even when nothing can be taken.
      const same = unchanged.map(({ id, data }) => ({ id, local: data, incoming: data, portrait: null }))
      review.value = {
        name,
        returned: returned.length > 0 ? returned : same,
        added: added.length,
        lead,
        notices,
        typedOnly: form !== undefined && records === given,
        compareWhole: form?.whole && compareWhole,
        accept,
      }
    }

    async function compareWhole(whole: boolean): Promise<void> {
      records = (whole && form?.whole) || given
      const plan = await run(planned)
      if (plan && review.value) ask(plan)
    }

    const plan = await run(planned)
    if (!plan) return []
    if (plan.returned.length + notices.length === 0) {
      await carryOut(name, plan, toFight)
      return plan.added.map(({ id }) => id)
    }
    ask(plan)
    await until(review).toBeNull()
    return []
  }

  return { review, importRecords }
})
