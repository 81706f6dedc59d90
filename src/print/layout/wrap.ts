import { sumBy } from 'es-toolkit/math'
import type { FontStyle } from '@/print/options'
import type { Color, Run } from './canvas'
import type { Fonts } from './fonts'
import { remembered } from './memo'

export interface TextStyle {
  size: number
  color: Color
  font?: FontStyle
  capitals?: boolean
  /** In ems. From 0.1 up, PDF readers take the letters for separate words. */
  tracking?: number
  /** Points above the baseline. */
  rise?: number
  struck?: boolean
}

export type Span = readonly [text: string, style: TextStyle]

interface Fragment extends Run {
  width: number
  rise: number
  struck: boolean
}

export interface Line {
  fragments: Fragment[]
  width: number
}

/** What stays on one line if it can: a word, even one that changes style, and the spaces before it. */
interface Word {
  spaces: Fragment[]
  parts: Fragment[]
}

/** Absorbs rounding, so that text fits a column made to its own measure. */
const TOLERANCE = 0.01

const widthOf = (fragments: Fragment[]): number => sumBy(fragments, ({ width }) => width)

function withText(like: Fragment, text: string): Fragment {
  const { face, size, color, rise, struck, spacing } = like
  return { text, width: face.widthOf(text, spacing / size) * size, face, size, color, rise, struck, spacing }
}

function paragraphsOf(spans: readonly Span[], fonts: Fonts): Word[][] {
  let words: Word[] = []
  const paragraphs = [words]
  for (const [
    raw,
    { size, color, font = 'regular', capitals, tracking = 0, rise = 0, struck = false },
  ] of spans) {
    const { text, face } = fonts.prepare(raw, font, capitals)
    const blank: Fragment = { text: '', width: 0, face, size, color, rise, struck, spacing: tracking * size }
    for (const token of text.match(/\n| +|[^\n ]+/g) ?? []) {
      const last = words.at(-1)
      if (token === '\n') paragraphs.push((words = []))
      else if (token.startsWith(' ')) words.push({ spaces: [withText(blank, token)], parts: [] })
      else if (last) last.parts.push(withText(blank, token))
      else words.push({ spaces: [], parts: [withText(blank, token)] })
    }
  }
  return paragraphs
}

function append(line: Line, fragment: Fragment): void {
  const last = line.fragments.at(-1)
  const { face, size, color, spacing, rise } = fragment
  const alike = last?.face === face && last.size === size && last.color === color
  if (alike && last.spacing === spacing && last.rise === rise && last.struck === fragment.struck) {
    last.text += fragment.text
    last.width += fragment.width
  } else line.fragments.push({ ...fragment })
  line.width += fragment.width
}

function breakLines(spans: readonly Span[], width: number, fonts: Fonts): Line[] {
  const lines: Line[] = []
  let line: Line
  const startLine = (): void => void lines.push((line = { fragments: [], width: 0 }))
  const fits = (more: number): boolean => line.width + more <= width + TOLERANCE

  function addWord({ spaces, parts }: Word): void {
    const own = widthOf(parts)
    if (fits(widthOf(spaces) + own)) return [...spaces, ...parts].forEach((it) => append(line, it))
    if (parts.length === 0) return
    if (line.width > 0) startLine()
    if (fits(own)) return parts.forEach((it) => append(line, it))
    for (const letter of parts.flatMap((part) => [...part.text].map((it) => withText(part, it)))) {
      if (!fits(letter.width) && line.width > 0) startLine()
      append(line, letter)
    }
  }

  for (const words of paragraphsOf(spans, fonts)) {
    startLine()
    words.forEach(addWord)
  }
  return lines
}

interface Wrapped {
  spans: readonly Span[]
  width: number
  lines: readonly Line[]
}

/** By document, then by longest text. Labels, skills and weapons come back on every sheet of a batch. */
const WRAPPED = new WeakMap<Fonts, Map<string, Wrapped[]>>()
/** How many settings of one text are kept. */
const MOST_VARIANTS = 48

function sameStyle(a: TextStyle, b: TextStyle): boolean {
  if (a === b) return true
  if (a.size !== b.size || a.font !== b.font || a.capitals !== b.capitals) return false
  if (a.tracking !== b.tracking || a.rise !== b.rise || a.struck !== b.struck) return false
  return a.color[0] === b.color[0] && a.color[1] === b.color[1] && a.color[2] === b.color[2]
}

/** A key that needs no building, and that tells most lists of spans apart. */
function longestText(spans: readonly Span[]): string {
  return spans.reduce((longest, [text]) => (text.length > longest.length ? text : longest), '')
}

function sameSpans(these: readonly Span[], those: readonly Span[]): boolean {
  if (these.length !== those.length) return false
  for (let index = 0; index < these.length; index++) {
    const [one, other] = [these[index] as Span, those[index] as Span]
    if (one[0] !== other[0] || !sameStyle(one[1], other[1])) return false
  }
  return true
}

/** Breaks at spaces, and inside a word only when it is wider than a line. Blank lines are kept. */
export function wrap(spans: readonly Span[], width: number, fonts: Fonts): readonly Line[] {
  let byText = WRAPPED.get(fonts)
  if (!byText) WRAPPED.set(fonts, (byText = new Map()))
  const variants = remembered(byText, longestText(spans), (): Wrapped[] => [])
  const known = variants.find((it) => it.width === width && sameSpans(it.spans, spans))
  if (known) return known.lines
  const lines = breakLines(spans, width, fonts)
  if (variants.length < MOST_VARIANTS) variants.push({ spans, width, lines })
  return lines
}
