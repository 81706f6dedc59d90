import { row, type Block } from '@/print/layout/block'
import type { Color } from '@/print/layout/canvas'
import { markdown } from '@/print/layout/markdown'
import { accentColor } from '@/print/layout/marks'
import { fitted } from '@/print/layout/text'
import { STYLES } from '@/print/layout/theme'
import type { MissionMatter } from './matter'

export const ACCENT = accentColor('slate')
/** Of whatever is for the GM alone. */
export const SECRET = accentColor('rust')
const LEADING = 1.32
export const DETAIL_SIZE = 9

export function prose(
  { pictures }: MissionMatter,
  source: string,
  size: number,
  accent = ACCENT,
  tallest?: number,
): Block {
  return markdown(source, { ...STYLES.body, size }, { leading: LEADING, accent, pictures, tallest })
}

/** Text of `DETAIL_SIZE`, with its caption in the margin. */
export function captioned(caption: string, color: Color, body: Block): Block {
  const label = fitted(
    [[caption, { ...STYLES.label, color }]],
    {
      leading: (DETAIL_SIZE * LEADING) / STYLES.label.size,
    },
    0.8,
  )
  return row([{ width: 58, block: label }, body], 5)
}
