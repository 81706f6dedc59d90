import { MARK_GRID, MARKS, type Mark } from '@/core/emblem/marks'
import { drawing, type Block } from '@/print/layout/block'
import { chamfered, type Color, type Picture } from '@/print/layout/canvas'

/** A square with the portrait, or else the emblem's mark alone, which reads at arm's length. */
export function sign(size: number, mark: Mark, color: Color, portrait: Picture | null): Block {
  return drawing(size, (canvas, { x, y, width }) => {
    const area = { x: x + (width - size) / 2, y, width: size, height: size }
    if (portrait) canvas.picture(portrait, area, chamfered(area, size / 8))
    else canvas.shape(MARKS[mark], [area.x, y], size / MARK_GRID, { fill: color })
  })
}
