import { kindOfSource, type Source } from '@/core/explain/source'
import type { Color } from './canvas'
import { MUTED } from './theme'
import type { Span, TextStyle } from './wrap'

/** House figures go unmarked: a forgotten mark then claims nothing. */
export const MARKS = { book: '◆', user: '*', house: '' }

/** A figure followed by the mark of its source. */
export function marked(words: string, style: TextStyle, source: Source): Span[] {
  const kind = kindOfSource(source)
  const size = kind === 'book' ? 6.4 : 8
  const mark: TextStyle = { size, color: MUTED, rise: Math.max(0, (style.size - size) * 0.66) }
  return [
    [words, style],
    [MARKS[kind], mark],
  ]
}

/** All dark enough to read as text on a black and white printer. */
const SLATE: Color = [0.22, 0.3, 0.4]
const ACCENTS: Record<string, Color> = {
  olive: [0.31, 0.38, 0.13],
  violet: [0.36, 0.22, 0.56],
  rust: [0.58, 0.24, 0.11],
  teal: [0.05, 0.39, 0.41],
}

/** The ink for one of the screen's accents. */
export const accentColor = (name: string): Color => ACCENTS[name] ?? SLATE
