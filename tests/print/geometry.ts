import { PDFDict, PDFDocument, PDFName } from 'pdf-lib'
import { MARGIN } from '@/print/layout/pages'
import type { Pdf, PdfText } from '@tests/support/pdf'

const SLACK = 0.3
/** The ink of Source Sans, in ems: from the top of a capital to the foot of a descender. */
const ABOVE = 0.68
const BELOW = 0.2
const LONGEST_UNCUT = 100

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

/** Letters and digits alone, as capitals and line breaks change the rest. */
const bare = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase()

/** A word may be cut by a page or a column, so it is looked for in parts if it is not found whole. */
export function missingFrom({ text }: Pdf, words: readonly string[]): string[] {
  const printed = bare(text)
  function isThere(word: string): boolean {
    if (printed.includes(word)) return true
    if (word.length < LONGEST_UNCUT) return false
    let cut = word.length
    while (!printed.includes(word.slice(0, cut))) cut--
    return cut > 0 && printed.includes(word.slice(cut), printed.indexOf(word.slice(0, cut)) + cut)
  }
  return words.filter((word) => !isThere(bare(word)))
}

/** Each font of the file. A composite font's program is in its descendant, which is listed instead. */
export async function fontsOf(bytes: Uint8Array): Promise<{ name: string; embedded: boolean }[]> {
  const { context } = await PDFDocument.load(bytes, { parseSpeed: Infinity })
  const entry = (dict: PDFDict, key: string) => dict.lookup(PDFName.of(key))
  return context.enumerateIndirectObjects().flatMap(([, font]) => {
    if (!(font instanceof PDFDict) || entry(font, 'Type') !== PDFName.of('Font')) return []
    if (entry(font, 'DescendantFonts')) return []
    const descriptor = entry(font, 'FontDescriptor')
    const embedded = descriptor instanceof PDFDict && entry(descriptor, 'FontFile2') !== undefined
    return { name: String(entry(font, 'BaseFont')), embedded }
  })
}
