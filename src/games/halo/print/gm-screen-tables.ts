import { headed, row, stack, together, type Block } from '@/print/layout/block'
import { marked } from '@/print/layout/marks'
import { sectionTitle } from '@/print/layout/ornaments'
import { ruledRow } from '@/print/layout/table'
import { fitted, rich, spansOf, type Words } from '@/print/layout/text'
import { RULE, STYLES } from '@/print/layout/theme'
import type { Span, TextStyle } from '@/print/layout/wrap'
import { TABLE_RANGES, type TableKey } from '@/games/halo/rules/ruleset'
import { TOPICS, type Topic } from '@/games/halo/rules/topics'
import type { Context } from './context'

/** A panel is set in the largest type that lets it fit its page. */
export interface Screen extends Context {
  plain: TextStyle
  bold: TextStyle
  /** A taller table may be cut between two columns. */
  keptWhole: number
}

const TIGHT = { leading: 1.14 }

const ruled = ({ plain }: Screen, content: Block): Block => ruledRow(content, plain.size * 0.15, RULE)

/** A titled table, with the book's section for its topic if there is one. */
export function box(
  { accent, keptWhole }: Screen,
  title: string,
  topic: Topic | null,
  lines: Block[],
  labels?: Block,
): Block {
  const heading = stack([sectionTitle(title, accent, (topic && TOPICS[topic]) ?? ''), labels ?? null])
  return together(headed(heading, stack(lines), true), keptWhole)
}

/** A name, then figures in columns whose widths are in ems. */
export function cells(
  screen: Screen,
  name: Words,
  figures: Words[],
  widths: number[],
  style = screen.bold,
): Block {
  const columns = figures.map((words, index) => ({
    width: (widths[index] ?? 3) * screen.plain.size,
    block: fitted(spansOf(words, style), { ...TIGHT, align: 'right' }, 0.5),
  }))
  return ruled(screen, row([{ block: rich(spansOf(name, screen.plain), TIGHT) }, ...columns], 3))
}

export function labels(screen: Screen, names: string[], widths: number[]): Block {
  return cells(screen, '', names, widths, { ...STYLES.label, size: 5.6, tracking: 0.03 })
}

export function definition(screen: Screen, term: string, ...words: Words[]): Block {
  const spans = words.flatMap((it) => spansOf(it, screen.plain))
  return ruled(screen, rich([term !== '' && [`${term}  `, screen.bold], ...spans], TIGHT))
}

/** A topic of the rules reference, line by line. One that starts "Term — " is a definition. */
export function linesOf({ t }: Screen, topic: Topic): [term: string, words: string][] {
  return t(`halo.topic.${topic}.text`)
    .split('\n')
    .map((line) => {
      const [first = '', ...rest] = line.split(' — ')
      return rest.length > 0 ? [first, rest.join(' — ')] : ['', first]
    })
}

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
    .map((key) => cells(screen, screen.t(`halo.table.${key}`), [figure(screen, key)], [3]))
}
