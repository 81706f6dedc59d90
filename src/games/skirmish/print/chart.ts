import type { Translator } from '@/locales/translator'
import type { CampaignRequest } from '@/print/games'
import { headed, row, stack, together, type Block, type Optional } from '@/print/layout/block'
import type { Color } from '@/print/layout/canvas'
import { marked } from '@/print/layout/marks'
import { sectionTitle } from '@/print/layout/ornaments'
import { ruledRow } from '@/print/layout/table'
import { fitted, rich, spansOf, type Words } from '@/print/layout/text'
import { RULE, STYLES } from '@/print/layout/theme'
import type { Span, TextStyle } from '@/print/layout/wrap'
import { TABLE_RANGES, type TableKey } from '@/games/skirmish/rules/ruleset'
import { asSetting, type GameSetting } from '@/core/game/narrow'

/** What a rule table is drawn from: the campaign's own figures, in one size of type. */
export interface Chart extends Translator, GameSetting<'skirmish'> {
  accent: Color
  plain: TextStyle
  bold: TextStyle
  mark: typeof marked
}

const TIGHT = { leading: 1.14 }
/** A taller table may be cut between two columns. */
const KEPT_WHOLE = 420

export function chartFor(
  { setting, translator }: CampaignRequest,
  size: number,
  accent: Color,
  mark = marked,
): Chart {
  return {
    ...translator,
    ...asSetting('skirmish', setting),
    accent,
    mark,
    plain: { ...STYLES.body, size },
    bold: { ...STYLES.strong, size },
  }
}

const ruled = ({ plain }: Chart, content: Block): Block => ruledRow(content, plain.size * 0.13, RULE)

export function box({ accent }: Chart, title: string, lines: Optional<Block>[], remark = ''): Block {
  return together(headed(sectionTitle(title, accent, remark), stack(lines), true), KEPT_WHOLE)
}

/** A name, then figures in columns `ems` wide. */
export function line(chart: Chart, name: Words, figures: Words[], ems = 3, style = chart.bold): Block {
  const cells = figures.map((words) => ({
    width: ems * chart.plain.size,
    block: fitted(spansOf(words, style), { ...TIGHT, align: 'right' }, 0.5),
  }))
  return ruled(chart, row([rich(spansOf(name, chart.plain), TIGHT), ...cells], 2))
}

export function headings(chart: Chart, names: string[], ems = 3): Block {
  return line(chart, '', names, ems, { ...STYLES.label, size: 5.6, tracking: 0.03 })
}

/** A die's faces, or a rank, before what they give. */
export function keyed(chart: Chart, key: Words, words: Words, ems = 3.6): Block {
  const cells = [
    { width: ems * chart.plain.size, block: fitted(spansOf(key, chart.bold), TIGHT, 0.5) },
    rich(spansOf(words, chart.plain), TIGHT),
  ]
  return ruled(chart, row(cells, 2))
}

export function sentence(chart: Chart, words: string, term = ''): Block {
  return ruled(chart, rich([term !== '' && [`${term}  `, chart.bold], [words, chart.plain]], TIGHT))
}

export const valueIn = ({ rules }: Chart, key: TableKey): number => rules.tables[key].value

/** Words that stand for one of the campaign's figures, with the mark of its source. */
export function standingFor({ rules, bold, mark }: Chart, key: TableKey, words: string): Span[] {
  return mark(words, bold, rules.tables[key].source)
}

export function figure(chart: Chart, key: TableKey): Span[] {
  const value = valueIn(chart, key)
  return standingFor(
    chart,
    key,
    TABLE_RANGES[key].min < 0 && value !== 0 ? chart.signed(value) : chart.number(value),
  )
}

export function keysOf(table: string): TableKey[] {
  return (Object.keys(TABLE_RANGES) as TableKey[]).filter((key) => key.startsWith(`${table}.`))
}

export function figureLines(chart: Chart, keys: readonly TableKey[]): Block[] {
  return keys.map((key) => line(chart, chart.t(`skirmish.table.${key}`), [figure(chart, key)]))
}

export function span({ number }: Chart, from: number, to: number): string {
  if (to === Infinity) return `${number(from)}+`
  return from === to ? number(from) : `${number(from)}–${number(to)}`
}

/** The runs of faces, from 1, that give the same result. */
export function runsOf<Result>(
  results: readonly Result[],
  first = 1,
): { from: number; to: number; result: Result }[] {
  const runs: { from: number; to: number; result: Result }[] = []
  results.forEach((result, index) => {
    const last = runs.at(-1)
    if (last?.result === result) last.to = first + index
    else runs.push({ from: first + index, to: first + index, result })
  })
  return runs
}
