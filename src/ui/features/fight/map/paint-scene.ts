import { roundLength } from '@/core/map/drawing'
import { keyOf, SAMPLE } from '@/core/map/key'
import type { Point } from '@/core/map/plane'
import { PLATE_COLOURS, plateOf, type Plate } from '@/core/map/plate'
import type { Scene } from '@/core/map/scene'
import { say, t } from '@/ui/kit/i18n'

/** In the pixels of a forum's column. The picture has twice as many. */
const WIDTH = 900
const MOST_MAP_HEIGHT = 760
const DENSITY = 2
const MARGIN = 12
const KEY = { columns: 4, line: 23 }
const SCALE_BAR_PIXELS = 150
const FONT = "'Barlow Condensed', sans-serif"

type Brush = OffscreenCanvasRenderingContext2D

/** `scale` is the pixels in the plate's unit. */
function paintPlate(brush: Brush, plate: Plate, origin: Point, scale: number): void {
  const placing = new DOMMatrix().translate(origin.x, origin.y).scale(scale)
  for (const part of plate) {
    brush.save()
    Object.assign(brush, {
      fillStyle: part.colour,
      strokeStyle: part.colour,
      lineCap: 'round',
      lineJoin: 'round',
    })
    if ('path' in part) {
      const path = new Path2D()
      path.addPath(new Path2D(part.path), placing)
      Object.assign(brush, { globalAlpha: part.opacity, lineWidth: part.width ?? 1 })
      brush.setLineDash(part.dash ?? [])
      if (part.width) brush.stroke(path)
      else brush.fill(path)
    } else {
      const { x, y } = placing.transformPoint({ x: part.at.x, y: part.at.y })
      Object.assign(brush, { font: `600 ${part.size * 1.1}px ${FONT}`, textAlign: 'center' })
      Object.assign(brush, { strokeStyle: PLATE_COLOURS.ground, lineWidth: 3 })
      if (part.backed) brush.strokeText(part.text, x, y)
      brush.fillText(part.text, x, y)
    }
    brush.restore()
  }
}

/** A PNG of the scene, with its scale and its key. */
export async function paintScene(scene: Scene, picture: ImageBitmap | null): Promise<Blob> {
  const { view, map, rules } = scene
  const inner = WIDTH - 2 * MARGIN
  const scale = Math.min(inner / view.width, MOST_MAP_HEIGHT / view.height)
  const [width, height] = [view.width * scale, view.height * scale]
  const left = (WIDTH - width) / 2
  const { figures, terrain } = keyOf(scene)
  const firstTerrain = Math.ceil(figures.length / KEY.columns) * KEY.columns
  const keyTop = MARGIN + height + KEY.line + MARGIN / 2
  const foot = keyTop + Math.ceil((firstTerrain + terrain.length) / KEY.columns) * KEY.line + MARGIN

  const canvas = new OffscreenCanvas(WIDTH * DENSITY, Math.ceil(foot * DENSITY))
  const brush = canvas.getContext('2d')
  if (!brush) throw new Error('No 2D canvas')
  await document.fonts.load(`600 12px ${FONT}`)
  brush.scale(DENSITY, DENSITY)
  Object.assign(brush, { fillStyle: PLATE_COLOURS.white, textBaseline: 'middle', font: `600 15px ${FONT}` })
  brush.fillRect(0, 0, WIDTH, foot + 1)

  const origin = { x: left - view.x * scale, y: MARGIN - view.y * scale }
  brush.save()
  brush.rect(left, MARGIN, width, height)
  brush.clip()
  brush.fillStyle = PLATE_COLOURS.ground
  brush.fill()
  if (picture) brush.drawImage(picture, origin.x, origin.y, map.width * scale, map.height * scale)
  paintPlate(brush, plateOf(scene, 1 / scale), origin, scale)
  brush.restore()

  Object.assign(brush, { fillStyle: PLATE_COLOURS.words, strokeStyle: PLATE_COLOURS.out })
  brush.strokeRect(left, MARGIN, width, height)
  const length = roundLength(SCALE_BAR_PIXELS / scale)
  const barAt = MARGIN + height + KEY.line / 2 + 2
  brush.fillRect(left, barAt - 1.5, length * scale, 3)
  brush.fillText(t(`map.length.${rules.unit}`, { length }), left + length * scale + 6, barAt)

  const column = inner / KEY.columns
  for (const [first, lines] of [
    [0, figures],
    [firstTerrain, terrain],
  ] as const)
    lines.forEach(({ sample, words }, index) => {
      const cell = first + index
      const at = {
        x: MARGIN + (cell % KEY.columns) * column,
        y: keyTop + Math.floor(cell / KEY.columns) * KEY.line,
      }
      paintPlate(brush, sample, at, 1)
      brush.fillText(
        words.map(say).join(', '),
        at.x + SAMPLE.width + 2,
        at.y + SAMPLE.height / 2,
        column - SAMPLE.width - 8,
      )
    })
  return canvas.convertToBlob({ type: 'image/png' })
}
