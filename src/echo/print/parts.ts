import { drawing, type Block } from '@/print/layout/block'
import type { Color, Paint } from '@/print/layout/canvas'
import { accentColor } from '@/print/layout/marks'
import { INK, MUTED, PAPER, RULE } from '@/print/layout/theme'
import type { RowId } from '@/core/echo/deck'
import { ICON_GRID, ICON_STROKE, type Demand } from './icons'

export const ROW_COLORS: Record<RowId, Color> = {
  echo: accentColor('teal'),
  general: accentColor('slate'),
  hero: accentColor('rust'),
}

/** Solid, outlined or faint, so that the three differ in black and white. */
export const DEMAND_LOOKS: Record<Demand, { tile: Paint; ink: Color }> = {
  holds: { tile: { fill: ROW_COLORS.echo, stroke: ROW_COLORS.echo, weight: 0.9 }, ink: PAPER },
  fails: { tile: { stroke: INK, weight: 0.9 }, ink: INK },
  ignored: { tile: { stroke: RULE, weight: 0.4 }, ink: MUTED },
}

/** Centred in its width. `stroke` is in units of the icon's grid. */
export function icon(path: string, size: number, color = INK, stroke = ICON_STROKE): Block {
  const scale = size / ICON_GRID
  return drawing(size, (canvas, { x, y, width }) => {
    canvas.shape(path, [x + (width - size) / 2, y], scale, {
      stroke: color,
      weight: stroke * scale,
      round: true,
    })
  })
}
