import { PDFDict, PDFName, PDFRawStream } from 'pdf-lib'
import { MAX_PDF_TEXT_BYTES } from '@/formats/limits'
import { at, contentsOf, listOf } from './objects'

/** Our key in a page's `PieceInfo`, where the standard lets a program keep its own data. */
export const PAGE_DATA = 'Matricule'
const TYPEFACE = /SourceSans3/

export interface Page {
  /** From 1. */
  number: number
  dict: PDFDict
}

export function pagesOf(catalogue: PDFDict): Page[] {
  const seen = new Set<PDFDict>()
  const waiting: unknown[] = [at(catalogue, 'Pages')]
  while (waiting.length > 0) {
    const node = waiting.pop()
    if (!(node instanceof PDFDict) || seen.has(node)) continue
    seen.add(node)
    for (const kid of listOf(at(node, 'Kids')).reverse()) waiting.push(kid)
  }
  return [...seen].filter((it) => !at(it, 'Kids')).map((dict, index) => ({ number: index + 1, dict }))
}

export const annotationsOf = ({ dict }: Page): unknown[] => listOf(at(dict, 'Annots'))

/** The data of the characters that the page shows. Undefined if the page does not say. */
export function parcelsOn({ dict }: Page): PDFDict[] | undefined {
  const parcels = at(at(at(dict, 'PieceInfo'), PAGE_DATA), 'Private')
  return parcels && listOf(parcels).filter((it) => it instanceof PDFDict)
}

const fontsOf = ({ dict }: Page): unknown => at(at(dict, 'Resources'), 'Font')

/** Each document that we print embeds a bold font of its own, so this tells the pages of merged ones apart. */
export const boldFontOf = (page: Page): unknown => at(fontsOf(page), 'bold')

/** Still true of one of our pages after another program has redrawn it. */
export function isInOurTypeface(page: Page): boolean {
  const fonts = fontsOf(page)
  if (!(fonts instanceof PDFDict)) return false
  return fonts.keys().some((key) => {
    const name = at(fonts.lookup(key), 'BaseFont')
    return name instanceof PDFName && TYPEFACE.test(name.asString())
  })
}

async function sourceOf(stream: unknown): Promise<string> {
  if (!(stream instanceof PDFRawStream)) return ''
  return new TextDecoder('latin1').decode(await contentsOf(stream, MAX_PDF_TEXT_BYTES).catch(() => undefined))
}

/** What one of our pages says in bold, as names are. It reads only the operators that we write. */
export async function boldTextOf(page: Page): Promise<string> {
  const table = await sourceOf(at(boldFontOf(page), 'ToUnicode'))
  const letters = new Map(
    [...table.matchAll(/<(\w{4})> <(\w{4})>/g)].map(([, glyph = '', code = '']) => [
      glyph.toLowerCase(),
      String.fromCharCode(parseInt(code, 16)),
    ]),
  )
  const contents = at(page.dict, 'Contents')
  const sources = await Promise.all([contents, ...listOf(contents)].map(sourceOf))
  let isBold = false
  let text = ''
  for (const [, font, glyphs = ''] of sources.join('\n').matchAll(/\/(\w+) [\d.]+ Tf|<(\w*)> Tj/g)) {
    if (font) isBold = font === 'bold'
    else if (isBold) text += glyphs.replace(/.{4}/g, (glyph) => letters.get(glyph.toLowerCase()) ?? '')
  }
  return text
}
