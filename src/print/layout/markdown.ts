import { sum } from 'es-toolkit/math'
import type { Block as Prose, Run } from '@/formats/markdown/blocks'
import { parseMarkdown } from '@/formats/markdown/parse'
import {
  drawing,
  headed,
  moved,
  padded,
  row,
  single,
  stack,
  type Block,
  type Laid,
  type Piece,
} from './block'
import type { Color, Picture } from './canvas'
import { hairline, ruledRow } from './table'
import { LEADING, measure, rich, text } from './text'
import { MUTED, RULE } from './theme'
import type { Span, TextStyle } from './wrap'

/** By the id of their record. */
export type Pictures = ReadonlyMap<string, Picture>

export interface ProseOptions {
  leading?: number
  accent?: Color
  pictures?: Pictures
  /** The most height that a picture may take. */
  tallest?: number
}

type Look = Required<ProseOptions> & { style: TextStyle }

/** A text with none of these needs no parsing, and most have none. */
const MAY_HAVE_MARKS = /[*_~`\\|]|\[\[|^[ \t]*(?:[#>+-]|\d+[.)])/m
/** By level. */
const HEADING_SCALES = [1.4, 1.2, 1.06]
const POINTS_PER_PIXEL = 0.75
const PICTURE_MARGIN = 3
const QUOTE_INDENT = 10
const CELL_GAP = 8
const NARROWEST_COLUMN = 30
const TALLEST_REPEATED_HEADER = 60
/** A heading is kept with no more than this of what follows. */
const MOST_KEPT = 620

/** There is no bold italic, and no fixed-width face. */
function styled(runs: readonly Run[], style: TextStyle): Span[] {
  return runs.map(({ text: words, bold, italic, struck, code }) => {
    const font = bold ? 'bold' : italic && style.font !== 'bold' ? 'italic' : style.font
    return [words, { ...style, font, struck, color: code ? MUTED : style.color }]
  })
}

const strong = (style: TextStyle): TextStyle => ({ ...style, font: 'bold' })

const joined = (parts: Span[][], separator: Span): Span[] =>
  parts.flatMap((spans, index) => (index > 0 ? [separator, ...spans] : spans))

function rowsAsLines(rows: Run[][][], style: TextStyle): Span[] {
  const lines = rows.map((cells, index) =>
    joined(
      cells.map((runs) => styled(runs, index === 0 ? strong(style) : style)),
      [' · ', style],
    ),
  )
  return joined(lines, ['\n', style])
}

function spansOfBlock(block: Prose, style: TextStyle): Span[] {
  switch (block.type) {
    case 'paragraph':
      return styled(block.runs, style)
    case 'heading':
      return styled(block.runs, strong(style))
    case 'item':
      return [[`${block.marker} `, style], ...spansOfBlocks(block.blocks, style)]
    case 'quote':
      return spansOfBlocks(block.blocks, { ...style, font: 'italic' })
    case 'table':
      return rowsAsLines(block.rows, style)
    default:
      return []
  }
}

function spansOfBlocks(blocks: readonly Prose[], style: TextStyle): Span[] {
  return blocks
    .map((block) => ({ gap: block.gap, spans: spansOfBlock(block, style) }))
    .filter(({ spans }) => spans.length > 0)
    .flatMap(({ gap, spans }, index): Span[] =>
      index > 0 ? [['\n'.repeat(gap + 1), style], ...spans] : spans,
    )
}

/** Markdown for a card or a table's row: its styles and lines, in one size and without pictures. */
export function markdownSpans(source: string, style: TextStyle): Span[] {
  if (MAY_HAVE_MARKS.test(source)) return spansOfBlocks(parseMarkdown(source), style)
  return source.trim() === '' ? [] : [[source.trim(), style]]
}

function picture(image: Picture, tallest: number): Block {
  return (room) => {
    const scale = Math.min(POINTS_PER_PIXEL, room / image.width, tallest / image.height)
    const [width, height] = [image.width * scale, image.height * scale]
    return single(height + 2 * PICTURE_MARGIN, (canvas, left, top) => {
      const [x, y] = [left + (room - width) / 2, top + PICTURE_MARGIN]
      canvas.picture(image, { x, y, width, height }, [
        [x, y],
        [x + width, y],
        [x + width, y + height],
        [x, y + height],
      ])
    })
  }
}

function item(marker: string, blocks: readonly Prose[], look: Look): Block {
  return (width, fonts) => {
    const hanging = Math.min(measure([[`${marker} `, look.style]], fonts), width / 4)
    return row([{ width: hanging, block: text(marker, look.style, look) }, flow(blocks, look)])(width, fonts)
  }
}

/** Its bar is drawn a line at a time, so that a page break can cut it. */
function quotation(blocks: readonly Prose[], look: Look): Block {
  const body = padded(flow(blocks, { ...look, style: { ...look.style, font: 'italic' } }), {
    left: QUOTE_INDENT,
  })
  return (width, fonts) => {
    const laid = body(width, fonts)
    const bars: Piece[] = []
    let low = 0
    for (const { y, height, needs } of laid.pieces.toSorted((a, b) => a.y - b.y)) {
      const above = Math.min(Math.max(0, y - low), look.style.size * look.leading)
      const draw: Piece['draw'] = (canvas, x, top) =>
        canvas.rect({ x: x + 1, y: top - above, width: 1.6, height: height + above }, { fill: look.accent })
      bars.push({ x: 0, y, height, needs, draw })
      low = Math.max(low, y + height)
    }
    return { height: laid.height, pieces: [...bars, ...laid.pieces] }
  }
}

/** Narrow columns get what they need, and the wide ones share the rest. */
function columnWidths(natural: readonly number[], room: number): number[] {
  let left = room
  let widest = Infinity
  for (const [index, width] of natural.toSorted((a, b) => a - b).entries()) {
    if (width * (natural.length - index) > left) {
      widest = left / (natural.length - index)
      break
    }
    left -= width
  }
  const widths = natural.map((width) => Math.min(width, widest))
  return widths.map((width) => (width * room) / sum(widths))
}

function grid(rows: Run[][][], { style, accent, leading }: Look): Block {
  const cells = rows.map((line, index) =>
    line.map((runs) => styled(runs, index === 0 ? strong(style) : style)),
  )
  const [headings = [], ...others] = cells
  return (width, fonts) => {
    const room = width - CELL_GAP * (headings.length - 1)
    if (room < NARROWEST_COLUMN * headings.length)
      return rich(rowsAsLines(rows, style), { leading })(width, fonts)
    const natural = headings.map((_, column) =>
      cells.reduce((widest, line) => Math.max(widest, measure(line[column] ?? [], fonts)), style.size),
    )
    const widths = columnWidths(natural, room)
    const lineOf = (line: Span[][]): Block =>
      row(
        widths.map((own, column) => ({ width: own, block: rich(line[column] ?? []) })),
        CELL_GAP,
      )
    const header = stack([padded(lineOf(headings), { top: 2, bottom: 2 }), hairline(accent, 0.8)])
    const body = stack(others.map((line) => ruledRow(lineOf(line), 2, RULE)))
    const repeats = others.length > 0 && header(width, fonts).height <= TALLEST_REPEATED_HEADER
    return (repeats ? headed(header, body, true) : stack([header, body]))(width, fonts)
  }
}

function blockOf(block: Prose, look: Look): Block {
  const { style, leading, accent } = look
  switch (block.type) {
    case 'paragraph':
      return rich(styled(block.runs, style), { leading })
    case 'heading': {
      const size = style.size * (HEADING_SCALES[block.level - 1] ?? 1)
      return rich(styled(block.runs, { ...strong(style), size, color: accent }), { leading })
    }
    case 'item':
      return item(block.marker, block.blocks, look)
    case 'quote':
      return quotation(block.blocks, look)
    case 'table':
      return grid(block.rows, look)
    case 'rule':
      return drawing(style.size * leading, (canvas, { x, y, width, height }) =>
        canvas.rule(x, y + height / 2, width, RULE),
      )
    case 'picture': {
      const image = look.pictures.get(block.link.id)
      return image ? picture(image, look.tallest) : stack([])
    }
  }
}

const firstNeed = ({ pieces }: Laid): number =>
  pieces.reduce((least, { y, needs }) => Math.min(least, y + needs), Infinity)

/** Blank lines count as they were typed. A heading stays with the start of what follows it. */
function flow(blocks: readonly Prose[], look: Look): Block {
  const line = look.style.size * look.leading
  return (width, fonts) => {
    const parts = blocks
      .map((block, index) => ({
        isHeading: block.type === 'heading',
        gap: block.gap * (blocks[index - 1]?.type === 'heading' ? line / 4 : line),
        laid: blockOf(block, look)(width, fonts),
      }))
      .filter(({ laid }) => laid.height > 0)
    parts.reduceRight<(typeof parts)[number] | undefined>((next, part) => {
      const kept = next && part.isHeading ? part.laid.height + next.gap + firstNeed(next.laid) : Infinity
      if (kept <= MOST_KEPT) for (const piece of part.laid.pieces) piece.needs = kept - piece.y
      return part
    }, undefined)
    let height = 0
    const pieces = parts.flatMap(({ gap, laid }, index) => {
      const top = index === 0 ? 0 : height + gap
      height = top + laid.height
      return moved(laid, 0, top)
    })
    return { height, pieces }
  }
}

/** A text that a user wrote, which flows over pages. A link is its words. */
export function markdown(source: string, style: TextStyle, options: ProseOptions = {}): Block {
  const { leading = LEADING, accent = style.color, pictures = new Map(), tallest = 280 } = options
  if (!MAY_HAVE_MARKS.test(source)) return text(source.trim(), style, { leading })
  return flow(parseMarkdown(source.trim()), { style, leading, accent, pictures, tallest })
}

const isBare = (block: Prose): boolean =>
  block.type === 'item'
    ? block.blocks.every(isBare)
    : block.type === 'paragraph' &&
      block.runs.every(({ bold, italic, struck, code, link }) => !(bold || italic || struck || code || link))

/** It reads as it was typed: lines and lists, with no style, link or picture. */
export const isPlainText = (source: string): boolean =>
  !MAY_HAVE_MARKS.test(source) || parseMarkdown(source).every(isBare)
