import { sumBy } from 'es-toolkit/math'
import type { Canvas, Rect } from './canvas'
import type { Fonts } from './fonts'

/** What a page break never cuts: a line of text, a table row, a drawing. */
export interface Piece {
  x: number
  y: number
  height: number
  /** The room that it needs below its top: more than its height when it is kept with what follows. */
  needs: number
  /** Drawn again at the top of the page, if this piece is carried over. */
  header?: Header
  draw(canvas: Canvas, x: number, y: number): void
}

interface Header {
  /** Tells one table's header from another's. */
  laid: Laid
  /** From the piece's left edge to the header's. */
  offset: number
}

export interface Laid {
  height: number
  pieces: Piece[]
}

/** Anything that can be laid out at a given width. */
export type Block = (width: number, fonts: Fonts) => Laid

/** Lists of blocks skip these, so that an empty section leaves no hole. */
export type Optional<T> = T | null | false

export function present<T>(list: readonly Optional<T>[]): T[] {
  return list.filter((it): it is T => it !== null && it !== false)
}

/** Adds moved copies of the pieces to a list. Spreading and `flatMap` cost several times as much. */
function place(list: Piece[], { pieces }: Laid, across: number, down: number): Piece[] {
  for (const { x, y, height, needs, header, draw } of pieces)
    list.push({ x: x + across, y: y + down, height, needs, header, draw })
  return list
}

export function moved(laid: Laid, x: number, y: number): Piece[] {
  return place([], laid, x, y)
}

export function drawLaid({ pieces }: Laid, canvas: Canvas, x: number, y: number): void {
  for (const piece of pieces) piece.draw(canvas, x + piece.x, y + piece.y)
}

export function single(height: number, draw: Piece['draw']): Laid {
  return { height, pieces: [{ x: 0, y: 0, height, needs: height, draw }] }
}

export function drawing(height: number, draw: (canvas: Canvas, area: Rect) => void): Block {
  return (width) => single(height, (canvas, x, y) => draw(canvas, { x, y, width, height }))
}

export function space(height: number): Block {
  return () => ({ height, pieces: [] })
}

export function stack(blocks: readonly Optional<Block>[], gap = 0): Block {
  return (width, fonts) => {
    let height = 0
    const pieces: Piece[] = []
    for (const block of present(blocks)) {
      const laid = block(width, fonts)
      if (laid.height === 0) continue
      const top = height === 0 ? 0 : height + gap
      height = top + laid.height
      place(pieces, laid, 0, top)
    }
    return { height, pieces }
  }
}

/** A column of fixed `width`, or else a `share` (1 unless told) of what the fixed ones leave. */
interface Sizing {
  width?: number
  share?: number
}

export type Alignment = 'top' | 'middle' | 'bottom'
const SLACK_ABOVE: Record<Alignment, number> = { top: 0, middle: 0.5, bottom: 1 }

type SizedCell = Sizing & { block: Optional<Block> }
export type Cell = Block | SizedCell

/** Blocks side by side. Each carries on in its own column after a page break. */
export function row(cells: readonly Optional<Cell>[], gap = 0, align: Alignment = 'top'): Block {
  const sized: SizedCell[] = present(cells).map((cell) =>
    typeof cell === 'function' ? { block: cell } : cell,
  )
  const fixed = sized.reduce((sum, cell) => sum + (cell.width ?? 0), gap * (sized.length - 1))
  const shares = sumBy(sized, (cell) => (cell.width ? 0 : (cell.share ?? 1)))
  return (width, fonts) => {
    let next = 0
    const placed = sized.map((cell) => {
      const own = cell.width ?? ((width - fixed) * (cell.share ?? 1)) / shares
      const x = next
      next += own + gap
      return { x, laid: (cell.block || space(0))(own, fonts) }
    })
    const height = Math.max(0, ...placed.map(({ laid }) => laid.height))
    const pieces: Piece[] = []
    for (const { x, laid } of placed) place(pieces, laid, x, (height - laid.height) * SLACK_ABOVE[align])
    return { height, pieces }
  }
}

export type Insets = Partial<Record<'top' | 'right' | 'bottom' | 'left', number>>

export function padded(block: Block, { top = 0, right = 0, bottom = 0, left = 0 }: Insets): Block {
  return (width, fonts) => {
    const laid = block(width - left - right, fonts)
    return { height: top + laid.height + bottom, pieces: moved(laid, left, top) }
  }
}

/** Centres a block in a fixed height, so that neighbours stay level whatever the size of their text. */
export function centredIn(height: number, block: Block): Block {
  return (width, fonts) => {
    const laid = block(width, fonts)
    return { height, pieces: moved(laid, 0, (height - laid.height) / 2) }
  }
}

/** Keeps a block on one page, unless it is so tall that this would leave a hole, or not fit at all. */
export function together(block: Block, limit = 130): Block {
  return (width, fonts) => {
    const laid = block(width, fonts)
    if (laid.height > limit || laid.height === 0) return laid
    return single(laid.height, (canvas, x, y) => drawLaid(laid, canvas, x, y))
  }
}

/** Draws behind a block, which must be short enough for a page, as it can no longer be cut. */
export function boxed(block: Block, decorate: (canvas: Canvas, area: Rect) => void): Block {
  return (width, fonts) => {
    const laid = block(width, fonts)
    return single(laid.height, (canvas, x, y) => {
      decorate(canvas, { x, y, width, height: laid.height })
      drawLaid(laid, canvas, x, y)
    })
  }
}

/** A heading that is never left alone at the foot of a page. With `repeat`, it tops each page of its body. */
export function headed(heading: Block, body: Block, repeat = false): Block {
  return (width, fonts) => {
    const head = heading(width, fonts)
    const laid = body(width, fonts)
    if (laid.pieces.length === 0) return { height: 0, pieces: [] }
    const first = laid.pieces.reduce((least, { y, needs }) => Math.min(least, y + needs), Infinity)
    const kept = head.pieces.map((piece) => ({ ...piece, needs: head.height - piece.y + first }))
    const rest = moved(laid, 0, head.height)
    if (repeat) for (const piece of rest) piece.header ??= { laid: head, offset: -piece.x }
    return { height: head.height + laid.height, pieces: [...kept, ...rest] }
  }
}
