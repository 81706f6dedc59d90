// The ways to start a map. Nothing here is stored yet, so that a fight can take the map in the same undo step.
import { freeName } from '@/core/campaign/names'
import { msg, Refusal, type Message } from '@/core/i18n/message'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import { featuresOf, type BattleMap, type Layout } from '@/core/map/map'
import type { MapRules } from '@/core/map/map-rules'
import { toTenth } from '@/core/map/plane'
import type { AnyRecord, RecordOf } from '@/core/records/records'
import { fileStem } from '@/formats/bytes/file-name'
import { readPicture } from '@/formats/bytes/image'
import { namingFile } from '@/formats/problems'
import type { OpenedFile } from '@/host/host'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { mapPictureFrom } from '@/ui/features/workspace/images'
import { useTasks } from '@/ui/features/workspace/tasks'
import { gameTitle, say, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useMaps, type NewMap } from './maps'

function rulesHere(): MapRules {
  const { game } = useCampaign()
  if (!game.maps) throw new Refusal(msg('making.noMaps', { game: gameTitle(game.id) }))
  return game.maps
}

function owner(): Pick<BattleMap, 'game' | 'campaignId'> {
  const { id, game } = useCampaign()
  return { game: game.id, campaignId: id }
}

export function mapFrom(
  layout: Layout & { pictureId?: string | null },
  picture?: RecordOf<'picture'>,
): NewMap {
  const name = say(
    freeName(
      layout.name,
      useMaps().all.map(({ data }) => data.name),
    ),
  )
  const data = { pictureId: picture?.id ?? null, ...layout, ...owner(), name }
  const map = { id: newId(), type: 'map', data } as const
  const records: AnyRecord[] = picture ? [picture, map] : [map]
  return { id: map.id, name, records }
}

export const blankMap = (): NewMap => mapFrom({ ...rulesHere().blank, name: t('making.new'), features: [] })

/** With its height over its width. Undefined if the user cancels. */
export function pictureFor(
  file: OpenedFile,
): Promise<{ picture: RecordOf<'picture'>; ratio: number } | undefined> {
  return useTasks().run(msg('sharing.reading', { name: file.name }), async ({ signal }) => {
    const image = await mapPictureFrom(file)
    signal.throwIfAborted()
    const { width, height } = readPicture(image)
    const data = { ...owner(), name: fileStem(file.name).slice(0, MAX_NAME_LENGTH), ...image }
    return { picture: { id: newId(), type: 'picture', data }, ratio: height / width }
  })
}

/** As wide as a blank map, until its scale is set. */
export async function mapFromPicture(file: OpenedFile): Promise<NewMap | undefined> {
  const { width: side, grid } = rulesHere().blank
  const read = await pictureFor(file)
  if (!read) return undefined
  const { picture, ratio } = read
  const [width = 1, height = 1] = (ratio > 1 ? [side / ratio, side] : [side, side * ratio]).map((it) =>
    Math.max(1, toTenth(it)),
  )
  // A picture often has squares of its own.
  const kind = grid.kind === 'hex' ? 'hex' : 'none'
  return mapFrom({ name: picture.data.name, width, height, grid: { ...grid, kind }, features: [] }, picture)
}

function importNotice(layout: Layout, unit: MapRules['unit']): Message {
  const square = msg(`map.length.${unit}`, { length: layout.grid.size })
  return msg('making.imported', { name: layout.name, square, doors: featuresOf(layout, 'door').length })
}

/** From a Universal VTT file. */
export async function mapFromFile(file: OpenedFile): Promise<NewMap | undefined> {
  const read = await useTasks().run(msg('sharing.reading', { name: file.name }), ({ signal }) =>
    namingFile(file.name, async () => {
      const [{ readUniversalVtt }] = await Promise.all([
        import('@/formats/map/universal-vtt'),
        useMaps().load(),
      ])
      const imported = await readUniversalVtt(file, rulesHere())
      signal.throwIfAborted()
      return imported
    }),
  )
  const under = read?.picture && (await pictureFor({ name: file.name, bytes: read.picture.bytes }))
  if (!read || under === undefined) return undefined
  return { ...mapFrom(read.layout, under?.picture), notice: importNotice(read.layout, rulesHere().unit) }
}
