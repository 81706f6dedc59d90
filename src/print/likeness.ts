import { emblemOf } from '@/core/emblem/emblem'
import { layersOf } from '@/core/emblem/layers'
import { EMBLEM_SIZE } from '@/core/emblem/shapes'
import type { SheetRequest } from './games'
import { drawing, type Block } from './layout/block'
import { chamfered, type Color } from './layout/canvas'
import { remembered } from './layout/memo'
import { INK, tint } from './layout/theme'

/** The factions' colours in the light theme. */
const TINTS: Partial<Record<string, Color>> = {
  olive: [0.32, 0.4, 0.12],
  violet: [0.44, 0.25, 0.66],
  rust: [0.56, 0.29, 0.15],
  teal: [0.11, 0.42, 0.4],
  slate: [0.3, 0.38, 0.46],
}
const CUT = 1 / 8
const thinned = new Map<string, Color>()

/** A character's portrait, or else its emblem, in the middle of its column. */
export function likeness(
  { dossier, portrait }: Pick<SheetRequest, 'dossier' | 'portrait'>,
  height: number,
): Block {
  return drawing(height, (canvas, area) => {
    if (portrait) return canvas.picture(portrait, area, chamfered(area, height * CUT))
    const emblem = emblemOf(dossier.game, dossier.id, dossier.character)
    const { accent } = emblem.likeness
    const scale = Math.min(height / EMBLEM_SIZE.height, area.width / EMBLEM_SIZE.width)
    const x = area.x + (area.width - EMBLEM_SIZE.width * scale) / 2
    for (const { path, strength } of layersOf(emblem)) {
      // The canvas leaves out a colour that it has just been given, if it is the same object.
      const fill = remembered(thinned, `${accent} ${strength}`, () => tint(TINTS[accent] ?? INK, strength))
      canvas.shape(path, [x, area.y], scale, { fill })
    }
  })
}

/** The cell of a row that holds it; none if the user has left portraits out. */
export function likenessCell(
  request: Pick<SheetRequest, 'dossier' | 'portrait' | 'shows'>,
  size: number,
): { width: number; block: Block } | null {
  return request.shows('portrait') ? { width: size, block: likeness(request, size) } : null
}
