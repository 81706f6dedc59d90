import type { Translator } from '@/locales/translator'
import type { CampaignRequest } from '@/print/games'
import type { Block } from '@/print/layout/block'
import type { Color } from '@/print/layout/canvas'
import { marked } from '@/print/layout/marks'
import type { Span } from '@/print/layout/wrap'
import { TABLE_RANGES, type TableKey } from '@/games/skirmish/rules/ruleset'
import { asSetting, type GameSetting } from '@/core/game/narrow'
import { definition, line, typeOf, type ChartStyle } from '@/print/layout/chart'

/** What a rule table is drawn from: the campaign's own figures, in one size of type. */
export interface Chart extends Translator, GameSetting<'skirmish'>, ChartStyle {
  mark: typeof marked
}

export function chartFor(
  { setting, translator }: CampaignRequest,
  size: number,
  accent: Color,
  mark = marked,
): Chart {
  const style = { accent, ...typeOf(size), keptWhole: 420, padding: 0.13, gap: 2 }
  return { ...translator, ...asSetting('skirmish', setting), ...style, mark }
}

export const sentence = (chart: Chart, words: string, term = ''): Block => definition(chart, term, words)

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
