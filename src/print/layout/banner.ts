import { drawing, row, stack, type Block } from './block'
import type { Color } from './canvas'
import { abridged } from './text'
import { STYLES } from './theme'

export function accentRule(accent: Color): Block {
  return drawing(2.4, (canvas, { x, y, width }) => {
    canvas.shape(`M0 0L${width} 0L${width} 0.7L60 0.7L58.3 2.4L0 2.4Z`, [x, y], 1, { fill: accent })
  })
}

/** One line to top a page or a card. A long title is cut, so it must be printed whole elsewhere. */
export function banner(accent: Color, title: string, remark: string, size = 13): Block {
  const cells = [
    { share: 3, block: abridged(title, { ...STYLES.numeral, size, capitals: true, tracking: 0.02 }) },
    { share: 2, block: abridged(remark, STYLES.label, { align: 'right', leading: 1.6 }) },
  ]
  return stack([row(cells, 6, 'bottom'), accentRule(accent)], 1)
}
