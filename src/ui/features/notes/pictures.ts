import { msg } from '@/core/i18n/message'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import type { RecordOf } from '@/core/records/records'
import { fileStem } from '@/formats/bytes/file-name'
import type { OpenedFile } from '@/host/host'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { pictureFrom } from '@/ui/features/workspace/images'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { newId } from '@/ui/kit/ids'

/** Stores a file as a picture of the open campaign, unless it has that very one. */
export async function addPicture(file: OpenedFile): Promise<RecordOf<'picture'>> {
  const [workspace, { id: campaignId, current }] = [useWorkspace(), useCampaign()]
  const image = await pictureFrom(file)
  const same = picturesForTexts().find(({ data }) => data.base64 === image.base64)
  if (same) return same
  const name = fileStem(file.name).slice(0, MAX_NAME_LENGTH)
  const record = {
    id: newId(),
    type: 'picture',
    data: { game: current.game, campaignId, name, ...image },
  } as const
  workspace.commit({ label: msg('history.added', { name }), put: [record] })
  return record
}

/** The open campaign's loaded pictures, less those that lie under its loaded maps. */
export function picturesForTexts(): RecordOf<'picture'>[] {
  const [{ data }, campaign] = [useWorkspace(), useCampaign()]
  const underMaps = new Set(data.all('map').map((map) => map.data.pictureId))
  return data.all('picture').filter((it) => it.data.campaignId === campaign.id && !underMaps.has(it.id))
}
