import type { PDFDocument } from 'pdf-lib'
import type { Translator } from '@/locales/translator'
import type { Ink, Paper } from '@/print/options'
import { drawLaid, row, stack, type Block } from './block'
import { Canvas, type Color } from './canvas'
import { paginate } from './flow'
import type { Fonts } from './fonts'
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

export function addChapter(press: Press, chapter: Chapter): void {
  const { fonts, paper, translator } = press
  const [short, long] = PAPER_SIZES[paper]
  const [paperWidth, paperHeight] = chapter.landscape ? [long, short] : [short, long]
  const width = paperWidth - 2 * MARGIN
  const footerTop = paperHeight - MARGIN - footer(chapter, '0')(width, fonts).height
  const height = footerTop - FOOTER_GAP - MARGIN
  const heading = chapter.runningHeader?.(width, fonts)
  const pages = paginate(chapter.body(width, fonts), height, heading ? heading.height + SECTION_GAP : 0)
  pages.forEach((laid, index) => {
    const canvas = addPage(press, chapter.landscape)
    if (heading && index > 0) drawLaid(heading, canvas, MARGIN, MARGIN)
    drawLaid(laid, canvas, MARGIN, MARGIN)
    const used = laid.height + SECTION_GAP
    const filler = chapter.filler?.(height - used)
    if (filler) drawLaid(filler(width, fonts), canvas, MARGIN, MARGIN + used)
    const folio = translator.t('print.page', { page: index + 1, pages: pages.length })
    drawLaid(footer(chapter, folio)(width, fonts), canvas, MARGIN, footerTop)
    canvas.close()
  })
}
