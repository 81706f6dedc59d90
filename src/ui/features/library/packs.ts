import { defineStore } from 'pinia'
import { computed } from 'vue'
import { packsOf } from '@/formats/dossier'
import { readMatricule, writeMatricule } from '@/formats/matricule/matricule-file'
import { namingFile } from '@/formats/problems'
import { host } from '@/host'
import { sameData } from '@/core/data/hash'
import { withFigure } from '@/core/catalogue/layers'
import { labelled, msg, Refusal, type Label } from '@/core/i18n/message'
import type { Pack } from '@/core/catalogue/pack'
import { ofType, type AnyRecord, type RecordOf } from '@/core/records/records'
import {
  arrivalsOf,
  planPackChange,
  planPackImport,
  receivingPack,
  withEnabled,
  type Arrival,
  type PackChange,
} from '@/storage/packs'
import { useFiles } from '@/ui/features/export/files'
import { say, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useToasts } from '@/ui/features/workspace/toasts'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { comparisonOf } from './pack-comparison'
import { usePackReview, type TakenChanges } from './pack-review'

type PackRecord = RecordOf<'pack'>

/** The packs of the open campaign's game, and all that can be done to them. */
export const usePacks = defineStore('packs', () => {
  const workspace = useWorkspace()
  const campaign = useCampaign()
  const files = useFiles()
  const reviews = usePackReview()
  const toasts = useToasts()

  const all = computed(() => workspace.data.all('pack').filter(({ data }) => data.game === campaign.game.id))
  /** The packs in use, from the starter pack up. */
  const stack = computed(() =>
    packsOf(campaign.game, campaign.current, (id) => workspace.data.get('pack', id)),
  )
  const receiving = computed(() => receivingPack(workspace.data, campaign.current))
  const receivingName = computed(() => receiving.value?.data.name ?? freeName())

  function freeName(): string {
    const taken = new Set(all.value.map(({ data }) => say(data.name)))
    let number = 1
    while (taken.has(t('library.pack.mine', { number }))) number++
    return t('library.pack.mine', { number })
  }

  const emptyPack = (): Pack => ({ game: campaign.game.id, name: freeName(), entries: [], tables: {} })
  const others = (id: string): string[] => campaign.current.packIds.filter((other) => other !== id)
  const using = (ids: string[]): PackChange => ({ packIds: { [campaign.id]: ids } })
  const onTop = (id: string, pack: Pack): PackChange => ({
    packs: { [id]: { ...pack, own: true } },
    ...using([...others(id), id]),
  })

  function commit(label: Label, change: PackChange, offerUndo = false): void {
    const write = offerUndo ? workspace.commitWithUndoOffer : workspace.commit
    write({ label, ...planPackChange(workspace.data, change) })
  }

  /** Changes the pack that receives edits, making it in the same commit if there is none. */
  function editOwn(label: Label, change: (pack: Pack) => Pack, offerUndo = false): void {
    const { id, data } = receiving.value ?? { id: newId(), data: emptyPack() }
    commit(label, onTop(id, change(data)), offerUndo)
  }

  /** The records of such a change, for a commit that holds more. `id` is the pack's, if it has to be made. */
  function recordsOfOwn(id: string, change: (pack: Pack) => Pack): AnyRecord[] {
    const own = receiving.value ?? { id, data: emptyPack() }
    return planPackChange(workspace.data, onTop(own.id, change(own.data))).put
  }

  function edit(label: Label, id: string, change: (pack: Pack) => Pack, offerUndo = false): void {
    const pack = workspace.data.get('pack', id)
    if (pack) commit(label, { packs: { [id]: change(pack) } }, offerUndo)
  }

  /** Null goes back to the packs beneath, even for a figure that came with the campaign and is in no pack. */
  function setFigure(label: Label, key: string, value: number | null): void {
    const { id, data } = receiving.value ?? { id: newId(), data: emptyPack() }
    commit(label, { ...onTop(id, withFigure(data, key, value)), figures: { [campaign.id]: [key] } })
  }

  function create(): void {
    commit(msg('library.pack.new'), onTop(newId(), emptyPack()))
  }

  function receiveEdits({ id, data }: PackRecord): void {
    commit(labelled(data.name, msg('library.pack.receiving')), onTop(id, data))
  }

  function setEnabled({ id, data: { name } }: PackRecord, enabled: boolean): void {
    const ids = enabled ? withEnabled(workspace.data, campaign.current, [id]) : others(id)
    commit(msg(enabled ? 'library.pack.enabled' : 'library.pack.disabled', { name }), using(ids))
  }

  function move(id: string, step: 1 | -1): void {
    const place = campaign.current.packIds.indexOf(id) + step
    commit(msg('library.pack.moved'), using(others(id).toSpliced(place, 0, id)))
  }

  function remove({ id, data: { name } }: PackRecord): void {
    commit(msg('history.removed', { name }), { packs: { [id]: null } }, true)
  }

  function bringIn(arrivals: Arrival[], taken?: TakenChanges): void {
    const change = planPackImport(workspace.data, arrivals, campaign.record, taken)
    const names = arrivals.map(({ sent, here = sent }) => here.name)
    const isSame = ({ id }: Arrival): boolean => sameData(workspace.data.get('pack', id), change.packs?.[id])
    if (arrivals.every(isSame) && sameData(change.packIds?.[campaign.id], campaign.current.packIds))
      return void toasts.show(msg('library.pack.unchanged', { names }))
    const isUpdate = arrivals.some((it) => workspace.data.get('pack', it.id) && !isSame(it))
    commit(msg(isUpdate ? 'library.pack.replaced' : 'library.pack.imported', { names }), change, true)
  }

  /** Every pack file comes in through here. It resolves once the user has nothing left to decide. */
  async function adopt(records: PackRecord[]): Promise<void> {
    if (records.length === 0) throw new Refusal(msg('library.pack.missing'))
    const arrivals = await arrivalsOf(workspace.data, records, newId)
    const compared = await Promise.all(
      arrivals.flatMap(({ id, sent, here }) => (here ? comparisonOf(id, here, sent) : [])),
    )
    const differing = compared.filter(({ changes }) => changes.length > 0)
    if (differing.length === 0) bringIn(arrivals)
    else await reviews.ask(differing, (taken) => bringIn(arrivals, taken))
  }

  async function chooseAndImport(): Promise<void> {
    const file = await host.openFile('matricule')
    if (!file) return
    await namingFile(file.name, async () => adopt(ofType((await readMatricule(file.bytes)).records, 'pack')))
  }

  async function exportPack({ id, data: { own, ...data } }: PackRecord): Promise<void> {
    const bytes = writeMatricule({ content: 'pack', records: [{ id, type: 'pack', data }] })
    files.announce(await host.saveFile({ kind: 'matricule', title: say(data.name), bytes }))
  }

  return {
    all,
    stack,
    receiving,
    receivingName,
    editOwn,
    recordsOfOwn,
    edit,
    setFigure,
    create,
    receiveEdits,
    setEnabled,
    move,
    remove,
    adopt,
    chooseAndImport,
    exportPack,
  }
})
