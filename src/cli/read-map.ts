import { randomUUID } from 'node:crypto'
import { gameIds } from '@/core/game/registry'
import { msg, Refusal, type Message, type MessageKey } from '@/core/i18n/message'
import { MAX_PICTURE_BASE64_LENGTH } from '@/core/notes/page'
import { newCampaign, type AnyRecord } from '@/core/records/records'
import { MAX_PICTURE_SIDE } from '@/formats/limits'
import { readUniversalVtt } from '@/formats/map/universal-vtt'
import { checkRecord, prepareGame } from '@/formats/matricule/record-check'
import type { Context } from './terminal'

/** A Universal VTT map in a new campaign: of the game asked for, else of the first. */
export async function readMap(
  context: Context,
  file: { name: string; bytes: Uint8Array },
): Promise<{ records: AnyRecord[]; losses: Message[] }> {
  const game = await prepareGame(context.game ?? gameIds()[0] ?? '')
  if (!game.maps) throw new Refusal(msg('making.noMaps', { game: msg(`game.${game.id}` as MessageKey) }))
  const { layout, picture } = await readUniversalVtt(file, game.maps)
  // Only the window can decode a picture, and so convert or shrink it.
  const isKept =
    picture &&
    picture.mime !== 'image/webp' &&
    Math.max(picture.width, picture.height) <= MAX_PICTURE_SIDE &&
    picture.base64.length <= MAX_PICTURE_BASE64_LENGTH
  const pictureId = isKept ? randomUUID() : null
  const owned = { game: game.id, campaignId: randomUUID(), name: layout.name }
  const records = [
    {
      id: owned.campaignId,
      type: 'campaign',
      data: newCampaign(game, layout.name.trim() || context.words.t('map.unnamed')),
    },
    { id: randomUUID(), type: 'map', data: { ...owned, ...layout, pictureId } },
    ...(isKept
      ? [{ id: pictureId, type: 'picture', data: { ...owned, mime: picture.mime, base64: picture.base64 } }]
      : []),
  ]
  return {
    records: records.map((it) => checkRecord(it)),
    losses: picture && !isKept ? [msg('making.pictureLeftOut')] : [],
  }
}
