import { boxed, drawing, padded, row, stack, type Block, type Insets } from './block'
import { chamfered, type Color, type Paint } from './canvas'
import { measure, rich } from './text'
import { INK, RULE, STYLES } from './theme'
import type { Span } from './wrap'

const TITLE_HEIGHT = 10
const WRITING_LINE = 16

/** A frame with two cut corners. */
export function panel(content: Block, insets: Insets, paint: Paint, cut = 5): Block {
  return boxed(padded(content, insets), (canvas, area) => canvas.polygon(chamfered(area, cut), paint))
}

/** A slanted flash, spaced capitals, then a rule up to an optional remark on the right. */
export function sectionTitle(title: string, accent: Color, remark = ''): Block {
  const name: Span[] = [[title, { ...STYLES.label, size: 8.6, color: INK }]]
  const aside: Span[] = [[remark, STYLES.note]]
  const flash = drawing(TITLE_HEIGHT, (canvas, { x, y }) => {
    canvas.shape('M2.4 0L7 0L4.6 6L0 6ZM8.4 0L10 0L7.6 6L6 6Z', [x, y + 2], 1, { fill: accent })
  })
  const rule = drawing(TITLE_HEIGHT, (canvas, { x, y, width }) => {
    canvas.rule(x + 1, y + TITLE_HEIGHT / 2, Math.max(0, width - 1), accent, 0.6)
  })
  return (width, fonts) => {
    // A title that the user wrote may be longer than the line.
    const room = Math.max(width / 2, width - measure(aside, fonts) - 22)
    const cells = [
      { width: 10, block: flash },
      { width: Math.min(measure(name, fonts), room), block: rich(name) },
      rule,
      remark !== '' && { width: measure(aside, fonts), block: rich(aside) },
    ]
    return padded(row(cells, 4, 'middle'), { bottom: 4 })(width, fonts)
  }
}

/** Lines to write on, as many as `height` holds. */
export function writingLines(height: number): Block {
  const line = drawing(WRITING_LINE, (canvas, { x, y, width }) => {
    canvas.rule(x, y + WRITING_LINE - 0.5, width, RULE, 0.35)
  })
  return stack(Array.from({ length: Math.floor(height / WRITING_LINE) }, () => line))
}
