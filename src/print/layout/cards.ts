import type { Paper } from '@/print/options'
import { drawLaid, row, type Block, type Laid } from './block'
import type { Canvas, Point, Rect } from './canvas'
import { paginate } from './flow'
import type { Fonts } from './fonts'
import { addPage, MARGIN, PAPER_SIZES, type Press } from './pages'
import { noteShown } from './shown'
import { fitted, text } from './text'
import { INK, MUTED, RULE, STYLES } from './theme'

/** Points in a millimetre. */
export const MM = 72 / 25.4

export interface CardSize {
  width: number
  height: number
  /** From the cut to the content. With 10 or more, nine poker cards fit on Letter as on A4. */
  padding: number
}

export interface Card {
  characterId?: string
  body: Block
  /** Tops each further card that the body runs on to. `part` counts from 2. */
  sequel(part: number, parts: number): Block
  /** What to put in the room left at the foot of a card, if anything. */
  filler?(height: number): Block | null
  /** Draws behind the content. */
  decorate?(canvas: Canvas, area: Rect): void
}

export interface Deck {
  size: CardSize
  cards: readonly Card[]
  /** One line under the cards, beside the page number. Without it they may take the whole page. */
  legend?: string
}

interface Grid {
  landscape: boolean
  columns: number
  rows: number
  /** All the cards of a full page. They touch, so that one cut serves two. */
  area: Rect
}

const MARK = { gap: 1.5, length: 6, weight: 0.4 }
const FOOTER_HEIGHT = 8
const FOOTER_ROOM = FOOTER_HEIGHT + MARK.gap + MARK.length + 2
const GAP = 4
/** About the share of the work that comes before the first page is drawn. */
const MEASURING = 0.6

/** The way round that holds more cards. Only a card's padding may reach into the margin. @internal */
export function gridFor(paper: Paper, { width, height, padding }: CardSize, footer = false): Grid {
  const edge = MARGIN - Math.min(padding, MARGIN / 3)
  const foot = footer ? MARGIN + FOOTER_ROOM : edge
  function grid(landscape: boolean): Grid {
    const [short, long] = PAPER_SIZES[paper]
    const [across, down] = landscape ? [long, short] : [short, long]
    const columns = Math.floor((across - 2 * edge) / width)
    const rows = Math.floor((down - edge - foot) / height)
    const x = (across - columns * width) / 2
    const y = edge + (down - edge - foot - rows * height) / 2
    return { landscape, columns, rows, area: { x, y, width: columns * width, height: rows * height } }
  }
  const count = ({ columns, rows }: Grid): number => columns * rows
  const [upright, sideways] = [grid(false), grid(true)]
  const best = count(sideways) > count(upright) ? sideways : upright
  if (count(best) === 0)
    throw new RangeError(`A card of ${width} × ${height} points does not fit on ${paper}`)
  return best
}

/** One piece of card, with its content laid out from the top. */
interface Face {
  card: Card
  layers: Laid[]
  used: number
}

function facesOf(card: Card, width: number, height: number, fonts: Fonts): Face[] {
  const parts = paginate(card.body(width, fonts), height, card.sequel(2, 2)(width, fonts).height + GAP)
  return parts.map((laid, index) => ({
    card,
    layers: index === 0 ? [laid] : [card.sequel(index + 1, parts.length)(width, fonts), laid],
    used: laid.height + GAP,
  }))
}

function drawFace(
  { card, layers, used }: Face,
  canvas: Canvas,
  area: Rect,
  padding: number,
  fonts: Fonts,
): void {
  const [x, y] = [area.x + padding, area.y + padding]
  card.decorate?.(canvas, area)
  for (const laid of layers) drawLaid(laid, canvas, x, y)
  const filler = card.filler?.(area.height - 2 * padding - used)
  if (filler) drawLaid(filler(area.width - 2 * padding, fonts), canvas, x, y + used)
}

/** Marks around the cards to lay a ruler on, and a faint line along each cut for scissors. */
function drawCuts(canvas: Canvas, { x, y }: Rect, size: CardSize, columns: number, rows: number): void {
  const [right, bottom] = [x + columns * size.width, y + rows * size.height]
  function cut(from: Point, to: Point, [across, down]: Point): void {
    const beyond = ([left, top]: Point, by: number): Point => [left + across * by, top + down * by]
    canvas.line([from, to], RULE, 0.2)
    canvas.line([beyond(from, -MARK.gap), beyond(from, -MARK.gap - MARK.length)], INK, MARK.weight)
    canvas.line([beyond(to, MARK.gap), beyond(to, MARK.gap + MARK.length)], INK, MARK.weight)
  }
  for (let column = 0; column <= columns; column++) {
    const left = x + column * size.width
    cut([left, y], [left, bottom], [0, 1])
  }
  for (let rank = 0; rank <= rows; rank++) {
    const top = y + rank * size.height
    cut([x, top], [right, top], [1, 0])
  }
}

function footer(legend: string, folio: string): Block {
  const cells = [
    fitted([[legend, { size: 6.4, color: MUTED }]]),
    { width: 90, block: text(folio, { ...STYLES.label, color: INK }, { align: 'right' }) },
  ]
  return row(cells, 6, 'middle')
}

/** Cards of any one size, as many to a page as fit. What one cannot hold carries on to the next. */
export function addCards(press: Press, { size, cards, legend }: Deck): void {
  const { fonts, paper, translator, onProgress } = press
  const { width, height, padding } = size
  const { landscape, columns, rows, area } = gridFor(paper, size, legend !== undefined)
  const faces = cards.flatMap((card, index) => {
    onProgress?.((MEASURING * index) / cards.length)
    return facesOf(card, width - 2 * padding, height - 2 * padding, fonts)
  })
  const perPage = columns * rows
  const pages = Math.ceil(faces.length / perPage)
  for (let page = 0; page < pages; page++) {
    onProgress?.(MEASURING + ((1 - MEASURING) * page) / pages)
    const canvas = addPage(press, landscape)
    const dealt = faces.slice(page * perPage, (page + 1) * perPage)
    dealt.forEach((face, index) => {
      const x = area.x + (index % columns) * width
      const y = area.y + Math.floor(index / columns) * height
      drawFace(face, canvas, { x, y, width, height }, padding, fonts)
    })
    drawCuts(canvas, area, size, Math.min(columns, dealt.length), Math.ceil(dealt.length / columns))
    if (legend !== undefined) {
      const sheet = canvas.page.getSize()
      const folio = translator.t('print.page', { page: page + 1, pages })
      const laid = footer(legend, folio)(sheet.width - 2 * MARGIN, fonts)
      drawLaid(laid, canvas, MARGIN, sheet.height - MARGIN - laid.height)
    }
    noteShown(
      canvas.page,
      dealt.flatMap(({ card }) => card.characterId ?? []),
    )
    canvas.close()
  }
}
