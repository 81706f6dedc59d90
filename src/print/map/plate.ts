import { PLATE_COLOURS, type Lettering, type Plate, type Stroke } from '@/core/map/plate'
import { drawLaid } from '@/print/layout/block'
import type { Canvas, Color, Point } from '@/print/layout/canvas'
import type { Fonts } from '@/print/layout/fonts'
import { measure, rich } from '@/print/layout/text'
import type { Span } from '@/print/layout/wrap'

/** In points. */
export const PIXEL = 0.62
const BACKING_OPACITY = 0.75

export function colorOf(hex: string): Color {
  const channel = (at: number): number => parseInt(hex.slice(at, at + 2), 16) / 255
  return [channel(1), channel(3), channel(5)]
}

/** The canvas knows no `H` or `V`, which only a grid has. */
const withPlainLines = (path: string): string =>
  path.replace(/M([-\d.]+) ([-\d.]+)([HV])([-\d.]+)/g, (_, x: string, y: string, way: string, to: string) =>
    way === 'H' ? `M${x} ${y}L${to} ${y}` : `M${x} ${y}L${x} ${to}`,
  )

/** `origin` is where the plate's own falls on the page, and `scale` the points in its unit. */
export function drawPlate(canvas: Canvas, fonts: Fonts, plate: Plate, origin: Point, scale: number): void {
  function stroke({ path, colour, opacity, width, dash }: Stroke): void {
    const paint = width
      ? { stroke: colorOf(colour), weight: width * PIXEL, round: true }
      : { fill: colorOf(colour) }
    canvas.within({ opacity, dash: dash?.map((it) => it * PIXEL) }, () =>
      canvas.shape(withPlainLines(path), origin, scale, paint),
    )
  }

  function letter({ at, text, colour, size, backed }: Lettering): void {
    const spans: Span[] = [[text, { size: size * PIXEL, color: colorOf(colour), font: 'bold' }]]
    const width = measure(spans, fonts) + 2
    const laid = rich(spans, { align: 'center', leading: 1.1 })(width, fonts)
    const [x, y] = [origin[0] + at.x * scale - width / 2, origin[1] + at.y * scale - laid.height / 2]
    if (backed)
      canvas.within({ opacity: BACKING_OPACITY }, () =>
        canvas.rect({ x, y, width, height: laid.height }, { fill: colorOf(PLATE_COLOURS.ground) }),
      )
    drawLaid(laid, canvas, x, y)
  }

  for (const part of plate) {
    if ('path' in part) stroke(part)
    else letter(part)
  }
}
