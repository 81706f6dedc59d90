import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Watcher } from '@/formats/slices'
import { host } from '@/host'
import type { SavedFile } from '@/host/host'
import { translatorFor } from '@/locales/translator'
import { msg } from '@/core/i18n/message'
import type { Outgoing } from '@/core/secrets/players-view'
import { ofType, type AnyRecord, type RecordOf } from '@/core/records/records'
import type { Gathered } from '@/core/secrets/secrets'
import { fightsAround, gatherCampaign, gatherCharacters, gatherFight, gatherMap } from '@/storage/transfer'
import { language, nameOf, say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import { useTasks } from '@/ui/features/workspace/tasks'
import { useToasts } from '@/ui/features/workspace/toasts'
import { useWorkspace } from '@/ui/features/workspace/workspace'

export interface Parcel extends Gathered {
  title: string
  /** Its writing alone goes, as a folder of Markdown files. */
  asNotes?: boolean
}

async function withMasks<Going extends Parcel>(parcel: Going): Promise<Going> {
  if (ofType(parcel.records, 'map').length === 0) return parcel
  const { maskedPictures } = await import('@/ui/features/workspace/masked-pictures')
  return { ...parcel, masked: await maskedPictures(parcel.records) }
}

/** Characters on their way out to files. */
export const useFiles = defineStore('files', () => {
  const workspace = useWorkspace()
  const campaign = useCampaign()
  const roster = useRoster()
  const tasks = useTasks()
  const toasts = useToasts()
  /** An export that waits to hear whether its secrets go too. */
  const exporting = shallowRef<Parcel | null>(null)
  const choosingSquad = shallowRef(false)

  /** Undefined if the user cancels. */
  async function parcelOf(
    ids: readonly string[],
    gather: (watcher: Watcher) => Promise<AnyRecord[]>,
    title?: string,
  ): Promise<Parcel | undefined> {
    const gathered = await tasks.run(msg('sharing.gathering', { count: ids.length }), async (watcher) => {
      const records = await gather(watcher)
      return { records, elsewhere: await fightsAround(workspace.data, records) }
    })
    if (!gathered) return undefined
    const characters = ofType(gathered.records, 'character')
    const count = ids.length - characters.length
    if (count > 0) toasts.show(msg('sharing.unreadable', { count }), { tone: 'warning' })
    const [first, second] = characters
    title ||= first && !second ? nameOf(first.data) : say(campaign.current.name)
    return gathered.records.length > 0 ? { title, ...gathered } : undefined
  }

  function announce(saved: SavedFile | null): void {
    if (!saved) return
    toasts.show(msg('files.saved', { name: saved.name }))
    for (const warning of saved.warnings) toasts.show(warning, { tone: 'warning' })
  }

  function hasAny(ids: readonly string[], otherwise = msg('files.nothing')): boolean {
    if (ids.length === 0) toasts.show(otherwise)
    return ids.length > 0
  }

  async function saveNotes(name: string, records: Outgoing[]): Promise<boolean> {
    const { notesFolder } = await import('@/formats/markdown/folder')
    const files = notesFolder(records, translatorFor(language.value))
    if (files.length === 0) toasts.show(msg('notes.nothing'))
    const saved =
      files.length > 0 ? await host.saveFolder({ title: t('notes.exportTitle', { name }), files }) : null
    announce(saved)
    return saved !== null
  }

  async function save({ title, asNotes }: Parcel, records: Outgoing[]): Promise<boolean> {
    if (asNotes) return saveNotes(title, records)
    const { writeMatricule } = await import('@/formats/matricule/matricule-file')
    const bytes = writeMatricule({ content: 'characters', records })
    const saved = await host.saveFile({ kind: 'matricule', title, bytes })
    announce(saved)
    return saved !== null
  }

  async function send(parcel: Parcel | undefined): Promise<void> {
    if (!parcel) return
    const audience = (await import('./audience')).useAudience(parcel)
    if (audience.secrets || audience.missionsToCome > 0) exporting.value = await withMasks(parcel)
    else await save(parcel, audience.records)
  }

  async function sendWithMissions(parcel: Parcel | undefined): Promise<void> {
    const { idsOfMissionsToCome } = await import('@/core/campaign/mission-contents')
    await send(parcel && { ...parcel, toCome: idsOfMissionsToCome(campaign.current) })
  }

  async function exportCharacters(ids: readonly string[]): Promise<void> {
    if (hasAny(ids)) await send(await parcelOf(ids, (it) => gatherCharacters(workspace.data, ids, it)))
  }

  async function exportPocketSheet(ids: readonly string[]): Promise<void> {
    const gather = (watcher: Watcher): Promise<AnyRecord[]> =>
      gatherCharacters(workspace.data, ids, { ...watcher, packs: true })
    const parcel = hasAny(ids) && (await parcelOf(ids, gather))
    if (parcel) announce(await (await import('./pocket-sheet')).savePocketSheet(parcel))
  }

  /** A squad of the open campaign, with the missions that its members are cast in. */
  async function exportSquad(id: string): Promise<void> {
    await roster.whole()
    const ids = roster.byName.flatMap((it) => (it.squadId === id ? it.id : []))
    if (!hasAny(ids, msg('sharing.emptySquad'))) return
    const gather = (watcher: Watcher): Promise<AnyRecord[]> =>
      gatherCharacters(workspace.data, ids, { ...watcher, missions: true })
    await sendWithMissions(
      await parcelOf(ids, gather, campaign.current.squads.find((it) => it.id === id)?.name),
    )
  }

  async function chooseAndExportSquad(): Promise<void> {
    const [first, second] = campaign.current.squads
    if (second) choosingSquad.value = true
    else if (first) await exportSquad(first.id)
    else toasts.show(msg('sharing.noSquad'))
  }

  async function wholeCampaign(): Promise<Parcel | undefined> {
    const { data } = workspace
    await data.flush()
    // The roster leaves out what cannot be read, and an export is the way out when the disk is full.
    const { record } = campaign
    const stored = await data.repository.idsIn(record.id, 'character')
    const unsaved = ofType(
      [...data.unsavedRecords.values()].flatMap((it) => it ?? []),
      'character',
    )
    const ids = [
      ...stored.filter((id) => !data.unsavedRecords.has(id)),
      ...unsaved.flatMap((it) => (it.data.campaignId === record.id ? it.id : [])),
    ]
    return parcelOf(ids, (it) => gatherCampaign(data, record, ids, it), say(record.data.name))
  }

  async function exportNotes(): Promise<void> {
    const parcel = await wholeCampaign()
    await sendWithMissions(parcel && { ...parcel, asNotes: true })
  }

  async function exportFight(fight: RecordOf<'fight'>): Promise<void> {
    const records = await gatherFight(workspace.data, fight)
    await send({ title: nameOf({ name: say(fight.data.name) }), records })
  }

  /** Whole, since it is for another GM. */
  async function exportMap(map: RecordOf<'map'>): Promise<void> {
    const { gmCopy } = await import('@/core/secrets/players-view')
    const records = await gatherMap(workspace.data, map)
    await save({ title: map.data.name || t('map.unnamed'), records }, gmCopy(records))
  }

  return {
    exporting,
    choosingSquad,
    announce,
    save,
    exportCharacters,
    exportPocketSheet,
    exportSquad,
    chooseAndExportSquad,
    exportCampaign: async (): Promise<void> => sendWithMissions(await wholeCampaign()),
    exportNotes,
    exportFight,
    exportMap,
    parcelOf,
    withMasks,
    hasAny,
  }
})
