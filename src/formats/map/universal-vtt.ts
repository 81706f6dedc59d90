// Universal VTT, as Dungeondraft and others export it. Its coordinates are grid squares, with y downwards.
import * as z from 'zod'
import { childOf } from '@/core/data/objects'
import { msg, Refusal } from '@/core/i18n/message'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import { wholeOf } from '@/core/map/areas'
import { clipLine } from '@/core/map/clip'
import { MAX_MAP_POINTS, MAX_MAP_SIDE, pointCount, type Feature, type Layout } from '@/core/map/map'
import type { MapRules } from '@/core/map/map-rules'
import type { Point } from '@/core/map/plane'
import { rescaled } from '@/core/map/scale'
import { fileStem } from '@/formats/bytes/file-name'
import { parseJson } from '@/formats/bytes/json'
import { MAX_MAP_FILE_BYTES, MAX_MAP_FILE_POINTS, refuseOversized } from '@/formats/limits'
import { textOf } from '@/formats/matricule/envelope'
import { parseAt, reasonOf, refusalAt } from '@/formats/problems'
import { embeddedPicture, type EmbeddedPicture } from './embedded-picture'

export interface ImportedMap {
  layout: Layout
  picture: EmbeddedPicture | null
}

/** No field says what a square measures. Most maps are drawn at five feet. */
const SQUARE: Record<MapRules['unit'], number> = { metre: 1.5, centimetre: 2.5, hex: 1 }
const FARTHEST = 1e9

const coordinate = z.number().min(-FARTHEST).max(FARTHEST)
const point = z.object({ x: coordinate, y: coordinate })
const lines = z.array(z.array(point)).nullish()

// The side must fit a map in any game's unit.
const side = z
  .number()
  .min(1)
  .max(MAX_MAP_SIDE / Math.max(...Object.values(SQUARE)))
const fileSchema = z.object({
  resolution: z.object({ map_origin: point.optional(), map_size: z.object({ x: side, y: side }) }),
  line_of_sight: lines,
  objects_line_of_sight: lines,
  portals: z.array(z.object({ bounds: z.array(point).length(2), closed: z.boolean().optional() })).nullish(),
  image: z.string().nullish(),
})

/** Before each point is checked, which takes far longer than counting them. */
function refuseTooDetailed(json: unknown): void {
  const count = ['line_of_sight', 'objects_line_of_sight', 'portals']
    .flatMap((field) => childOf(json, field))
    .reduce<number>((sum, it) => sum + (Array.isArray(it) ? it.length + 1 : 2), 0)
  if (count > MAX_MAP_FILE_POINTS) throw new Refusal(msg('problem.mapTooDetailed'))
}

/** A map with what its picture shows of the walls and doors, or a Refusal. */
export async function readUniversalVtt(
  { name, bytes }: { name: string; bytes: Uint8Array },
  { unit, blank }: Pick<MapRules, 'unit' | 'blank'>,
): Promise<ImportedMap> {
  refuseOversized(bytes.length, MAX_MAP_FILE_BYTES)
  const text = await textOf(bytes)
  if (!/\S/.test(text)) throw new Refusal(msg('problem.empty'))
  const json = /^\s*\{/.test(text) ? await parseJson(text) : undefined
  if (childOf(json, 'resolution') === undefined) throw new Refusal(msg('making.notAMap'))
  refuseTooDetailed(json)
  const file = parseAt(fileSchema, json)
  const {
    map_origin: origin = { x: 0, y: 0 },
    map_size: { x: width, y: height },
  } = file.resolution

  // A cropped map keeps the walls of the whole one.
  const frame = [wholeOf({ width, height })]
  const inFrame = (line: Point[]): Point[][] =>
    clipLine(
      line.map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y })),
      frame,
    )
  const outlines = (file.objects_line_of_sight ?? []).map((it) =>
    it.length > 2 ? [...it, ...it.slice(0, 1)] : it,
  )
  const walls = [...(file.line_of_sight ?? []), ...outlines]
    .flatMap(inFrame)
    .map((points, at): Feature => ({ id: `wall-${at}`, name: '', kind: 'wall', points, blocksSight: true }))
  const doors = (file.portals ?? []).flatMap(({ bounds, closed = true }, at) =>
    inFrame(bounds).map((points): Feature => ({
      id: `door-${at}`,
      name: '',
      kind: 'door',
      points,
      open: !closed,
    })),
  )
  const features = [...walls, ...doors]
  if (pointCount(features) > MAX_MAP_POINTS) throw new Refusal(msg('problem.mapTooDetailed'))

  const grid: Layout['grid'] = blank.grid.kind === 'hex' ? blank.grid : { kind: 'square', size: 1 }
  const inSquares = { name: fileStem(name).slice(0, MAX_NAME_LENGTH), width, height, grid, features }
  try {
    return { layout: rescaled(inSquares, SQUARE[unit]), picture: embeddedPicture(file.image ?? '') }
  } catch (error) {
    throw refusalAt(json, ['image'], reasonOf(error))
  }
}
