import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs'

/** A run of text, in points from the top left of its page. */
export interface PdfText {
  text: string
  x: number
  baseline: number
  width: number
  /** The font size. */
  size: number
}

interface PdfPage {
  width: number
  height: number
  /** In drawing order, with every kind of space and line break turned into one plain space. */
  text: string
  items: PdfText[]
}

export interface Pdf {
  title: string | undefined
  language: string | undefined
  pages: PdfPage[]
  /** The text of all the pages. */
  text: string
}

/** Runs that touch on one line are one word, such as a figure and its mark. */
function plainText(items: PdfText[]): string {
  const words = items.map((item, index) => {
    const last = items[index - 1]
    const touches =
      last &&
      Math.abs(last.x + last.width - item.x) < 0.8 &&
      Math.abs(last.baseline - item.baseline) < last.size
    return touches ? item.text : ` ${item.text}`
  })
  return words.join('').replace(/\s+/g, ' ').trim()
}

export async function readPdf(bytes: Uint8Array): Promise<Pdf> {
  // pdf.js takes over the buffer that it is given, and refuses a Node Buffer.
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise
  try {
    const pages: PdfPage[] = []
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number)
      const { width, height } = page.getViewport({ scale: 1 })
      const items = (await page.getTextContent()).items.flatMap((item): PdfText[] => {
        if (!('str' in item) || item.str.trim() === '') return []
        const [size = 0, , , , x = 0, y = 0] = item.transform as number[]
        return [{ text: item.str, x, baseline: height - y, width: item.width, size }]
      })
      pages.push({ width, height, items, text: plainText(items) })
    }
    const info = (await pdf.getMetadata()).info as { Title?: string; Language?: string }
    return {
      title: info.Title,
      language: info.Language,
      pages,
      text: pages.map(({ text }) => text).join(' '),
    }
  } finally {
    await pdf.destroy()
  }
}
