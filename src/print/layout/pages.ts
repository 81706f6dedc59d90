import type { PDFDocument } from 'pdf-lib'
import type { Translator } from '@/locales/translator'
import type { Ink, Paper } from '@/print/options'
import { drawLaid, row, stack, type Block } from './block'
import { Canvas, type Color } from './canvas'
import { paginate } from './flow'
import type { Fonts } from './fonts'
import { noteShown } from './shown'
import { hairline } from './table'
import { abridged, fitted, text } from './text'
import { INK, SECTION_GAP, STYLES } from './theme'

export const PAPER_SIZES: Record<Paper, [width: number, height: number]> = {
  a4: [595.28, 841.89],
  letter: [612, 792],
}

/** 11 mm, clear of the edge that home printers cannot reach. */
export const MARGIN = 31
const FOOTER_GAP = 6

/** Content that starts on a new page and numbers its own pages. */
export interface Chapter {
  /** Named in each footer. */
  name: string
  /** One line in each footer. */
  legend: string
  accent: Color
  body: Block
  /** Those whose sheets or rows it holds. */
  characterIds?: readonly string[]
  landscape?: boolean
  /** Tops every page but the first. */
  runningHeader?: Block
  /** What to put in the room left at the foot of a page, if anything. */
  filler?: (height: number) => Block | null
}

export interface Press {
  pdf: PDFDocument
  fonts: Fonts
  paper: Paper
  ink: Ink
  translator: Translator
  /** Told what share is done, by a layout that adds its own pages. */
  onProgress?(share: number): void
}

/** A new last page, to be closed once it is drawn. */
export function addPage({ pdf, paper, ink }: Press, landscape = false): Canvas {
  const [short, long] = PAPER_SIZES[paper]
  return new Canvas(pdf.addPage(landscape ? [long, short] : [short, long]), ink)
}

function footer({ name, legend, accent }: Chapter, folio: string): Block {
  const cells = [
    { width: 108, block: abridged(name, { ...STYLES.smallStrong, size: 7 }) },
    fitted([[legend, { ...STYLES.note, size: 6.4 }]], { align: 'center' }),
    { width: 108, block: text(folio, { ...STYLES.label, color: INK }, { align: 'right' }) },
  ]
  return stack([hairline(accent, 0.6), row(cells, 6, 'middle')], 3)
}

/** Whether page numbers start again with each chapter, or run through the document. */
type Numbering = 'chapter' | 'document'

/** Adds the chapter's pages, blank, and gives what draws them: contents go first, but are known last. */
export function reserveChapter(press: Press, chapter: Chapter, numbering: Numbering = 'chapter'): () => void {
  const { pdf, fonts, paper, translator } = press
  const [short, long] = PAPER_SIZES[paper]
  const [paperWidth, paperHeight] = chapter.landscape ? [long, short] : [short, long]
  const width = paperWidth - 2 * MARGIN
  const footerTop = paperHeight - MARGIN - footer(chapter, '0')(width, fonts).height
  const height = footerTop - FOOTER_GAP - MARGIN
  const heading = chapter.runningHeader?.(width, fonts)
  const pages = paginate(chapter.body(width, fonts), height, heading ? heading.height + SECTION_GAP : 0)
  const before = pdf.getPageCount()
  const reserved = pages.map((laid) => ({ laid, canvas: addPage(press, chapter.landscape) }))
  const folio = (page: number): string =>
    numbering === 'chapter'
      ? translator.t('print.page', { page, pages: pages.length })
      : translator.t('print.folio', { page: String(before + page) })

  return () =>
    reserved.forEach(({ laid, canvas }, index) => {
      if (heading && index > 0) drawLaid(heading, canvas, MARGIN, MARGIN)
      drawLaid(laid, canvas, MARGIN, MARGIN)
      const used = laid.height + SECTION_GAP
      const filler = chapter.filler?.(height - used)
      if (filler) drawLaid(filler(width, fonts), canvas, MARGIN, MARGIN + used)
      drawLaid(footer(chapter, folio(index + 1))(width, fonts), canvas, MARGIN, footerTop)
      noteShown(canvas.page, chapter.characterIds ?? [])
      canvas.close()
    })
}

export function addChapter(press: Press, chapter: Chapter, numbering?: Numbering): void {
  reserveChapter(press, chapter, numbering)()
}

export function addPages(press: Press, pages: Chapter | ((press: Press) => void)): void {
  if (typeof pages === 'function') pages(press)
  else addChapter(press, pages)
}
