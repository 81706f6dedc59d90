import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { RouteLocationRaw } from 'vue-router'
import { msg, type Label, type Message } from '@/core/i18n/message'
import type { BattleMap } from '@/core/map/map'
import { onRescaledMap, rescaled } from '@/core/map/scale'
import type { AnyRecord, RecordOf } from '@/core/records/records'
import { loadFights } from '@/storage/fights'
import { loadOwned } from '@/storage/linked'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useToasts } from '@/ui/features/workspace/toasts'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { sortedBy, t } from '@/ui/kit/i18n'

/** A map that is not stored yet. */
export interface NewMap {
  id: string
  name: string
  /** With its picture. */
  records: AnyRecord[]
  /** What the user should check. */
  notice?: Message
}

export const mapName = ({ name }: { name: string }): string => name.trim() || t('map.unnamed')

/** With a fight's id, the editor leads back to it. */
export const editorOf = (id: string, fight?: string): RouteLocationRaw => ({
  name: 'campaign',
  params: { section: 'maps' },
  query: { open: id, fight },
})

/** The open campaign's maps. */
export const useMaps = defineStore('maps', () => {
  const workspace = useWorkspace()
  const campaign = useCampaign()

  /** By name. Complete once `load` has been awaited. */
  const all = computed(() =>
    sortedBy(
      workspace.data.all('map').filter(({ data }) => data.campaignId === campaign.id),
      ({ data }) => data.name,
    ),
  )
  const load = (): Promise<unknown> => loadOwned(workspace.data, 'map', campaign.id)

  /** Gives the way to its editor. */
  function add({ id, name, records, notice }: NewMap, besides: AnyRecord[] = []): RouteLocationRaw {
    workspace.commit({ label: msg('history.added', { name }), put: [...records, ...besides] })
    if (notice) useToasts().show(notice, { tone: 'warning' })
    return editorOf(id)
  }

  /** A picture goes with the last map that lies on it. */
  async function pictureOnlyUnder({ id, data: { pictureId } }: RecordOf<'map'>): Promise<string[]> {
    if (!pictureId || all.value.some((it) => it.id !== id && it.data.pictureId === pictureId)) return []
    await workspace.data.load([pictureId])
    return workspace.data.get('picture', pictureId) ? [pictureId] : []
  }

  const labelOf = (what: Label, map: BattleMap): Label => msg('history.edit', { what, name: mapName(map) })

  function edit(id: string, what: Label, changes: Partial<BattleMap>): void {
    const map = workspace.data.get('map', id)
    if (!map) return
    const data = { ...map, ...changes }
    workspace.commit({ label: labelOf(what, data), put: [{ id, type: 'map', data }] })
  }

  /** Its fights follow in the same step, or the players would be shown other ground than was revealed. */
  async function rescale(id: string, factor: number): Promise<void> {
    const fights = (await loadFights(workspace.data, campaign.id)).filter(({ data }) => data.map?.id === id)
    const map = workspace.data.get('map', id)
    if (!map) return
    const followers = fights.map((it) => ({ ...it, data: onRescaledMap(it.data, factor) }))
    const label = labelOf(msg('making.tool.scale'), map)
    workspace.commit({ label, put: [{ id, type: 'map', data: rescaled(map, factor) }, ...followers] })
  }

  async function setPicture(
    map: RecordOf<'map'>,
    picture?: RecordOf<'picture'>,
    height = map.data.height,
  ): Promise<void> {
    const remove = await pictureOnlyUnder(map)
    const data = { ...map.data, height, pictureId: picture?.id ?? null }
    const put = [...(picture ? [picture] : []), { ...map, data }]
    workspace.commitWithUndoOffer({ label: labelOf(msg('making.picture'), data), put, remove })
  }

  async function remove(map: RecordOf<'map'>): Promise<void> {
    const label = msg('making.deleted', { name: mapName(map.data) })
    workspace.commitWithUndoOffer({ label, remove: [map.id, ...(await pictureOnlyUnder(map))] })
  }

  return { all, load, add, edit, rescale, setPicture, remove }
})
