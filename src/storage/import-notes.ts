// The pages, maps and pictures of a file, and the links between its texts.
import { replaceLinks, withoutLinks } from '@/core/notes/links'
import { pictureIdsOf, withProse } from '@/core/notes/prose'
import { ofType, type AnyRecord, type RecordOf } from '@/core/records/records'
import { twinOf } from './import-maps'
import { withNewIds } from './linked'
import type { Workspace } from './workspace'

/** Links aside, which may have been renamed or become their words on the way. */
export const sameWriting = (a = '', b = ''): boolean =>
  withoutLinks(a) === withoutLinks(b) || replaceLinks(a, () => '') === replaceLinks(b, () => '')

export class NotesPlanner {
  /** The ids here of the file's records. */
  readonly ids = new Map<string, string>()
  /** The names of the pages and maps that the file has otherwise. */
  readonly kept: string[] = []
  private readonly pictures: Map<string, RecordOf<'picture'>>

  constructor(
    private readonly workspace: Workspace,
    private readonly records: readonly AnyRecord[],
    private readonly freeId: (id: string) => string,
  ) {
    this.pictures = new Map(ofType(records, 'picture').map((record) => [record.id, record]))
  }

  /** Those that the campaign lacks: like a mission, one that it has stays as it is. The home's must be loaded. */
  pagesFor(sentId: string, campaignId: string): AnyRecord[] {
    const here = this.workspace.all('page').filter(({ data }) => data.campaignId === campaignId)
    const sent = ofType(this.records, 'page').filter(({ data }) => data.campaignId === sentId)
    return sent.flatMap(({ id, type, data }) => {
      const same =
        here.find((it) => it.id === id) ??
        here.find((it) => it.data.name === data.name && sameWriting(it.data.text, data.text))
      if (same && !sameWriting(same.data.text, data.text)) this.kept.push(same.data.name)
      const own = same?.id ?? this.freeId(id)
      this.ids.set(id, own)
      return same ? [] : { id: own, type, data: { ...data, campaignId } }
    })
  }

  /**
   * Those that the campaign lacks. One that differs is added beside ours, unless it comes with its `whole` campaign: like
   * a page, ours then stays as it is.
   */
  mapsFor(sentId: string, campaignId: string, whole: boolean): AnyRecord[] {
    const sent = ofType(this.records, 'map').filter(({ data }) => data.campaignId === sentId)
    return sent.flatMap((record) => {
      const { id, type, data } = record
      const twin = twinOf(this.workspace, record, this.records, campaignId)
      const ours = this.workspace.get('map', id)
      const stays = !twin && whole && ours?.campaignId === campaignId
      if (stays) this.kept.push(ours.name)
      const own = twin?.id ?? (stays ? id : this.freeId(id))
      this.ids.set(id, own)
      if (twin?.data.pictureId && data.pictureId) this.ids.set(data.pictureId, twin.data.pictureId)
      return twin || stays ? [] : { id: own, type, data: { ...data, campaignId } }
    })
  }

  /** Those of these pictures that are not here yet. */
  private placed(
    ids: readonly string[],
    { campaignId, game }: { campaignId: string; game: string },
  ): AnyRecord[] {
    return ids.flatMap((id) => {
      const sent = this.pictures.get(id)
      if (!sent || this.ids.has(id)) return []
      const here = this.workspace.get('picture', id)
      const isHere = here?.campaignId === campaignId && here.base64 === sent.data.base64
      const own = isHere ? id : this.freeId(id)
      this.ids.set(id, own)
      return isHere ? [] : { ...sent, id: own, data: { ...sent.data, campaignId, game } }
    })
  }

  /** All of a whole campaign's, shown by a text or not. */
  picturesFor(sentId: string, campaignId: string, game: string): AnyRecord[] {
    const ids = [...this.pictures.values()].flatMap(({ id, data }) => (data.campaignId === sentId ? id : []))
    return this.placed(ids, { campaignId, game })
  }

  /** The pictures that a record's texts show, or a map's own. */
  picturesOf(record: AnyRecord): AnyRecord[] {
    const { id, type, data } = record
    if (type === 'campaign') return this.placed(pictureIdsOf([record]), { campaignId: id, game: data.game })
    return type === 'character' || type === 'fight' || type === 'page' || type === 'map'
      ? this.placed(pictureIdsOf([record]), data)
      : []
  }

  /** The missions that were already here are ours, and so are their links. */
  relinked<Kept extends AnyRecord>(record: Kept): Kept {
    if (record.type === 'map') {
      const pictureId = this.ids.get(record.data.pictureId ?? '') ?? null
      return { ...record, data: { ...record.data, pictureId } }
    }
    const ours = new Set(this.workspace.get('campaign', record.id)?.missions.map(({ id }) => id))
    return withProse(record, (text, { id }) => (ours.has(id) ? text : withNewIds(text, this.ids)))
  }
}
