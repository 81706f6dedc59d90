import { headed, padded, row, stack, together, type Block, type Optional } from './block'
import type { Color } from './canvas'
import { firstToFit, inColumns } from './columns'
import { sectionTitle } from './ornaments'
import { ruledRow } from './table'
import { fitted, rich, spansOf, type Words } from './text'
import { GUTTER, RULE, STYLES } from './theme'
import type { TextStyle } from './wrap'

/** How rule tables are set, in one size of type. */
export interface ChartStyle {
  accent: Color
  plain: TextStyle
  bold: TextStyle
  /** A taller table may be cut between two columns. */
  keptWhole: number
  /** Above and below each line, in ems. */
  padding: number
  /** Between the cells of a line. */
  gap: number
}

const TIGHT = { leading: 1.14 }
const COLUMNS = 3

export const typeOf = (size: number): Pick<ChartStyle, 'plain' | 'bold'> => ({
  plain: { ...STYLES.body, size },
  bold: { ...STYLES.strong, size },
})

const ruled = ({ plain, padding }: ChartStyle, content: Block): Block =>
  ruledRow(content, plain.size * padding, RULE)

export function box(
  chart: ChartStyle,
  title: string,
  lines: Optional<Block>[],
  remark = '',
  labels?: Block,
): Block {
  const heading = stack([sectionTitle(title, chart.accent, remark), labels ?? null])
  return together(headed(heading, stack(lines), true), chart.keptWhole)
}

/** A name, then figures in columns that are `ems` wide: one width for all, or one for each. */
export function line(
  chart: ChartStyle,
  name: Words,
  figures: Words[],
  ems: number | number[] = 3,
  style = chart.bold,
): Block {
  const cells = figures.map((words, index) => ({
    width: (Array.isArray(ems) ? (ems[index] ?? 3) : ems) * chart.plain.size,
    block: fitted(spansOf(words, style), { ...TIGHT, align: 'right' }, 0.5),
  }))
  return ruled(chart, row([rich(spansOf(name, chart.plain), TIGHT), ...cells], chart.gap))
}

export function headings(chart: ChartStyle, names: string[], ems: number | number[]): Block {
  return line(chart, '', names, ems, { ...STYLES.label, size: 5.6, tracking: 0.03 })
}

/** A die's faces, or a rank, before what they give. */
export function keyed(chart: ChartStyle, key: Words, words: Words, ems = 3.6): Block {
  const first = { width: ems * chart.plain.size, block: fitted(spansOf(key, chart.bold), TIGHT, 0.5) }
  return ruled(chart, row([first, rich(spansOf(words, chart.plain), TIGHT)], chart.gap))
}

export function definition(chart: ChartStyle, term: string, words: Words): Block {
  return ruled(chart, rich([term !== '' && [`${term}  `, chart.bold], ...spansOf(words, chart.plain)], TIGHT))
}

/** Tables in columns under a banner, in the first of the settings that fits in `height`. */
export function chartPage(banner: Block, height: number, settings: readonly (() => Block)[]): Block {
  const title = padded(banner, { bottom: 7 })
  return (width, fonts) => {
    const room = height - title(width, fonts).height
    const variants = settings.map(
      (set): Block =>
        (...given) =>
          inColumns(set(), COLUMNS, GUTTER, room)(...given),
    )
    const laid = headed(title, firstToFit(variants, room), true)(width, fonts)
    // What follows starts a page, however short this one is.
    return { ...laid, height: laid.height + height }
  }
}
