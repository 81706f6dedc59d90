import { space, type Block, type Laid, type Optional, type Piece } from './block'
import type { Canvas } from './canvas'
import type { Fonts } from './fonts'
import { wrap, type Line, type Span, type TextStyle } from './wrap'

export interface TextOptions {
  align?: 'left' | 'center' | 'right'
  /** The height of a line, in ems of the largest style. */
  leading?: number
}

/** Text that is styled already, or that takes the style of the place it goes to. */
export type Words = string | Span[]

const SLACK_BEFORE = { left: 0, center: 0.5, right: 1 }
const CAP_HEIGHT = 0.66
export const LEADING = 1.22
/** In ems above the baseline. */
const STRIKE_HEIGHT = 0.26
const SHRINK_STEP = 0.94

function drawLine({ fragments }: Line, canvas: Canvas, left: number, baseline: number): void {
  let x = left
  for (const fragment of fragments) {
    canvas.text(fragment, x, baseline - fragment.rise)
    if (fragment.struck)
      canvas.rule(x, baseline - fragment.size * STRIKE_HEIGHT, fragment.width, fragment.color)
    x += fragment.width
  }
}

export function spansOf(words: Words, style: TextStyle): Span[] {
  return typeof words === 'string' ? [[words, style]] : words
}

const withWords = (list: readonly Optional<Span>[]): Span[] =>
  list.filter((it): it is Span => it !== null && it !== false && it[0] !== '')

/** Capitals sit in the middle of each line. */
function layLines(
  spans: readonly Span[],
  lines: readonly Line[],
  width: number,
  options: TextOptions = {},
): Laid {
  const { align = 'left', leading = LEADING } = options
  const size = spans.reduce((largest, span) => Math.max(largest, span[1].size), 0)
  const height = size * leading
  const baseline = (height + size * CAP_HEIGHT) / 2
  const pieces = lines.map((line, index): Piece => ({
    x: (width - line.width) * SLACK_BEFORE[align],
    y: index * height,
    height,
    needs: height,
    draw: (canvas, x, y) => drawLine(line, canvas, x, y + baseline),
  }))
  return { height: lines.length * height, pieces }
}

/** Wrapped text in several styles. */
export function rich(list: readonly Optional<Span>[], options?: TextOptions): Block {
  const spans = withWords(list)
  if (spans.length === 0) return space(0)
  return (width, fonts) => layLines(spans, wrap(spans, width, fonts), width, options)
}

export function text(words: string, style: TextStyle, options?: TextOptions): Block {
  return rich([[words, style]], options)
}

/** A paragraph that starts with its heading, or nothing if it has no words. */
export function runIn([heading, style]: Span, words: Span, options?: TextOptions): Optional<Block> {
  return words[0] !== '' && rich([[`${heading}  `, style], words], options)
}

const widestOf = (lines: readonly Line[]): number =>
  lines.reduce((widest, line) => Math.max(widest, line.width), 0)

/** The width of the longest line, unwrapped. */
export function measure(spans: readonly Span[], fonts: Fonts): number {
  return widestOf(wrap(spans, Infinity, fonts))
}

/** Text that shrinks to stay on one line, down to `smallest` times its size, and wraps beyond that. */
export function fitted(list: readonly Optional<Span>[], options?: TextOptions, smallest = 0.6): Block {
  const spans = withWords(list)
  if (spans.length === 0) return space(0)
  return (width, fonts) => {
    const lines = wrap(spans, Infinity, fonts)
    const natural = widestOf(lines)
    if (natural <= width) return layLines(spans, lines, width, options)
    let scale = 1
    while (natural * scale > width && scale > smallest) scale *= SHRINK_STEP
    const scaled = spans.map(([words, style]): Span => {
      return [words, { ...style, size: style.size * scale, rise: (style.rise ?? 0) * scale }]
    })
    return rich(scaled, options)(width, fonts)
  }
}

/** One line, cut with an ellipsis: only for what is printed whole elsewhere. */
export function abridged(words: string, style: TextStyle, options?: TextOptions): Block {
  return (width, fonts) => {
    const [first, second] = wrap([[words, style]], width - style.size, fonts)
    const kept = second ? `${first?.fragments[0]?.text ?? ''}…` : words
    return text(kept, style, options)(width, fonts)
  }
}
