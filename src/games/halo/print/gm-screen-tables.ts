import type { Block } from '@/print/layout/block'
import { marked } from '@/print/layout/marks'
import type { Span } from '@/print/layout/wrap'
import { TABLE_RANGES, type TableKey } from '@/games/halo/rules/ruleset'
import { TOPICS, type Topic } from '@/games/halo/rules/topics'
import { box as titledBox, definition, line, type ChartStyle } from '@/print/layout/chart'
import { definitionsIn } from '@/core/i18n/text'
import type { Context } from './context'

/** A panel is set in the largest type that lets it fit its page. */
export type Screen = Context & ChartStyle

/** A titled table, with the book's section for its topic if there is one. */
export function box(
  screen: Screen,
  title: string,
  topic: Topic | null,
  lines: Block[],
  labels?: Block,
): Block {
  return titledBox(screen, title, lines, (topic && TOPICS[topic]) ?? '', labels)
}

export const linesOf = ({ t }: Screen, topic: Topic): [term: string, words: string][] =>
  definitionsIn(t(`halo.topic.${topic}.text`))

export function topicBox(screen: Screen, topic: Topic, lines: Block[], header?: Block): Block {
  return box(screen, screen.t(`halo.topic.${topic}`), topic, lines, header)
}

/** The reference's own words, for a topic that no option and no table changes. */
export function quoted(screen: Screen, topic: Topic, definitionsOnly = false): Block {
  const lines = linesOf(screen, topic).filter(([term]) => term !== '' || !definitionsOnly)
  return topicBox(
    screen,
    topic,
    lines.map(([term, words]) => definition(screen, term, words)),
  )
}

/** A figure that the book gives in this topic's section, and that no pack changes. */
export function fixed({ bold }: Screen, words: string, topic: Topic): Span[] {
  const section = TOPICS[topic]
  return marked(words, bold, section ? `book:${section}` : 'house')
}

/** One of the campaign's figures, with the mark of its source. */
export function figure({ rules, signed, number, bold }: Screen, key: TableKey): Span[] {
  const { value, source } = rules.tables[key]
  return marked(TABLE_RANGES[key].min < 0 && value !== 0 ? signed(value) : number(value), bold, source)
}

/** Each figure of one of the campaign's tables. */
export function figuresOf(screen: Screen, table: string): Block[] {
  return (Object.keys(TABLE_RANGES) as TableKey[])
    .filter((key) => key.startsWith(`${table}.`))
    .map((key) => line(screen, screen.t(`halo.table.${key}`), [figure(screen, key)]))
}
