import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Watcher } from '@/formats/slices'
import { loadPrinter, MISSION_LAYOUT, type Layout } from '@/print/games'
import { msg } from '@/core/i18n/message'
import { ofType, type AnyRecord, type RecordOf } from '@/core/records/records'
import { gatherCampaign, gatherCharacters, gatherFight } from '@/storage/transfer'
import { useFiles, type Parcel } from '@/ui/features/export/files'
import { nameOf, say } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import { useWorkspace } from '@/ui/features/workspace/workspace'

/** Where the dialog was opened from. Each proposes a layout of its own. */
export type Occasion = 'one' | 'several' | 'group' | 'fight' | 'mission' | 'aids' | 'rules'

export interface PrintJob extends Parcel {
  occasion: Occasion
  /** All that the game has. */
  layouts: readonly [Layout, ...Layout[]]
  /** The layout that was asked for by name. */
  asked?: string
  /** The mission of a dossier. */
  missionId?: string
  /** What the missions of a campaign's booklet list in the GM's copy. */
  fights?: RecordOf<'fight'>[]
}

/** Gathers what the export dialog is to print. */
export const usePrinting = defineStore('printing', () => {
  const { data } = useWorkspace()
  const campaign = useCampaign()
  const roster = useRoster()
  const files = useFiles()
  const job = shallowRef<PrintJob | null>(null)

  async function show(
    parcel: (Parcel & Pick<PrintJob, 'fights'>) | undefined,
    occasion: Occasion,
    asked?: string,
  ): Promise<void> {
    const [home] = ofType(parcel?.records ?? [], 'campaign')
    if (!parcel || !home) return
    job.value = { ...parcel, occasion, asked, layouts: (await loadPrinter(home.data.game)).layouts }
  }

  function packs(): RecordOf<'pack'>[] {
    return data.all('pack').filter(({ id }) => campaign.current.packIds.includes(id))
  }

  function gathered(ids: readonly string[], title?: string): Promise<Parcel | undefined> {
    const gather = (watcher: Watcher): Promise<AnyRecord[]> =>
      gatherCharacters(data, ids, { ...watcher, packs: true })
    return files.parcelOf(ids, gather, title)
  }

  function rulesAlone(): Parcel {
    return { title: say(campaign.current.name), records: [campaign.record, ...packs()] }
  }

  async function open(ids: readonly string[]): Promise<void> {
    if (files.hasAny(ids)) await show(await gathered(ids), ids.length > 1 ? 'several' : 'one')
  }

  async function openSquad(id: string): Promise<void> {
    await roster.whole()
    const ids = roster.byName.flatMap((it) => (it.squadId === id && !it.archived ? it.id : []))
    const title = campaign.current.squads.find((it) => it.id === id)?.name
    if (files.hasAny(ids, msg('sharing.emptySquad'))) await show(await gathered(ids, title), 'group')
  }

  async function openCampaign(): Promise<void> {
    await roster.whole()
    const ids = roster.byName.flatMap((it) => (it.archived ? [] : it.id))
    if (!files.hasAny(ids)) return
    const title = say(campaign.current.name)
    if (campaign.current.missions.length === 0) return show(await gathered(ids, title), 'group')
    const parcel = await files.parcelOf(
      ids,
      (watcher) => gatherCampaign(data, campaign.record, ids, watcher),
      title,
    )
    if (!parcel) return
    const records = parcel.records.filter(({ type }) => type !== 'fight')
    await show({ ...parcel, records, fights: ofType(parcel.records, 'fight') }, 'group')
  }

  async function openMission(missionId: string): Promise<void> {
    const { gatherMission } = await import('@/storage/gather-mission')
    await roster.whole()
    const mission = campaign.current.missions.find(({ id }) => id === missionId)
    if (!mission) return
    // One that has been deleted since is passed over, not reported.
    const cast = new Set(mission.cast)
    const ids = roster.byName.flatMap(({ id }) => (cast.has(id) ? id : []))
    const gather = (watcher: Watcher): Promise<AnyRecord[]> =>
      gatherMission(data, campaign.record, missionId, watcher)
    const parcel = await files.parcelOf(ids, gather, nameOf(mission))
    if (parcel) job.value = { ...parcel, occasion: 'mission', missionId, layouts: [MISSION_LAYOUT] }
  }

  async function openFight(id: string): Promise<void> {
    const fight = data.get('fight', id)
    if (!fight) return
    const found = await gatherFight(data, { id, type: 'fight', data: fight })
    const records = [...found, ...packs()]
    await show(await files.withMasks({ title: nameOf({ name: say(fight.name) }), records }), 'fight')
  }

  return {
    job,
    open,
    openSquad,
    openCampaign,
    openFight,
    openMission,
    openAids: (layout?: string): Promise<void> => show(rulesAlone(), 'aids', layout),
    openRules: (): Promise<void> => show(rulesAlone(), 'rules'),
  }
})
