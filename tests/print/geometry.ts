import { MARGIN } from '@/print/layout/pages'
import type { Pdf, PdfText } from '@tests/support/pdf'

const SLACK = 0.3
/** The ink of Source Sans, in ems: from the top of a capital to the foot of a descender. */
const ABOVE = 0.68
const BELOW = 0.2

function boxOf({ text, x, baseline, width, size }: PdfText) {
  const below = /[gjpqy,;(]/.test(text) ? BELOW : 0
  return { text, left: x, right: x + width, top: baseline - size * ABOVE, bottom: baseline + size * below }
}

export function outsideMargins({ pages }: Pdf): string[] {
  const edge = MARGIN - SLACK
  return pages.flatMap(({ items, width, height }, index) =>
    items
      .map(boxOf)
      .filter((it) => Math.min(it.left, it.top, width - it.right, height - it.bottom) < edge)
      .map(({ text }) => `page ${index + 1}: ${text}`),
  )
}

export function overlaps({ pages }: Pdf): string[] {
  return pages.flatMap(({ items }, page) => {
    const boxes = items.map(boxOf)
    return boxes.flatMap((a, index) =>
      boxes
        .slice(index + 1)
        .filter((b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK)
        .filter((b) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK)
        .map((b) => `page ${page + 1}: "${a.text}" over "${b.text}"`),
    )
  })
}
