// A cautious Markdown, in which plain text keeps its lines, indents and signs, and HTML and addresses are only text.
import { trimEnd } from 'es-toolkit/string'
import MarkdownIt, { type StateBlock, type Token } from 'markdown-it'
import { replaceLinks, type Link } from '@/core/notes/links'
import { textOfBlocks, type Block, type Run, type Style } from './blocks'

// Noncharacters stand for what the parser must not touch: links, and signs that are no marks.
const [LINK, LINK_END] = ['\ufdd0', '\ufdd1']
const LINK_STAND_IN = /\ufdd0(\d+)\ufdd1/g
const SIGNS = ' *>#`'
const SIGN_STAND_INS = '\ufdd2\ufdd3\ufdd4\ufdd5\ufdd6'
const STAND_INS = /[\ufdd0-\ufdd6]/g
const NO_MARKS = [
  // The indent of a line that is no item of a list.
  /^ +(?! |[-*+] |\d+[.)] |$)/gm,
  // "2d6*3" and "(*see below)".
  /(?<=[\p{L}\p{N})])\*(?=[\p{L}\p{N}(])|(?<=\()\*(?=[^*()\n]*\))/gu,
  // ">>> Alert" and "> 50 m".
  /^>(?=\S| \d)/gm,
  // "# of rounds".
  /^#(?= (of |de |du |d['’]))/gm,
  /`{3,}/g,
]

const hidden = (signs: string): string => [...signs].map((it) => SIGN_STAND_INS[SIGNS.indexOf(it)]).join('')
const letterCount = (text: string): number => text.replace(/\P{L}+/gu, '').length
const STYLES: Record<string, keyof Style> = { strong: 'bold', em: 'italic', s: 'struck' }

const parser = new MarkdownIt('zero').enable([
  ...['heading', 'list', 'blockquote', 'hr', 'table'],
  ...['emphasis', 'strikethrough', 'backticks', 'escape'],
])

/** A line that starts at the margin ends a list or a quotation, where Markdown would pull it in. */
const isAtMargin = (state: StateBlock, line: number, _end: number, isAsking: boolean): boolean =>
  isAsking && (state.parentType === 'blockquote' || (state.sCount[line] ?? 0) < state.blkIndent)
parser.block.ruler.before('paragraph', 'margin', isAtMargin, { alt: ['paragraph', 'blockquote'] })

class Reader {
  private readonly links: Link[] = []
  private readonly lines: string[]
  private readonly tokens: Token[]
  private at = 0

  constructor(text: string) {
    const linked = replaceLinks(
      text.replace(STAND_INS, ''),
      (link) => LINK + (this.links.push(link) - 1) + LINK_END,
    )
      .replace(/\r\n?/g, '\n')
      .replace(/^\t+/gm, (tabs) => '    '.repeat(tabs.length))
    const source = NO_MARKS.reduce((so, signs) => so.replace(signs, hidden), linked)
    this.lines = source.split('\n')
    this.tokens = parser.parse(source, {})
  }

  /** The parser drops what is nested too deep, and a row's extra cells. The whole text then stays as it was typed. */
  all(): Block[] {
    const read = letterCount(this.tokens.map(({ content }) => content).join(''))
    if (read >= letterCount(this.lines.join(''))) return this.blocks()
    return withPicturesApart(this.runsOf(this.lines.join('\n'), {}), 0)
  }

  /** Up to the token that closes what holds them. */
  private blocks(): Block[] {
    const blocks: Block[] = []
    for (let token = this.next(); token && token.nesting >= 0; token = this.next())
      for (const block of this.blocksAt(token, this.gapBefore(token))) blocks.push(block)
    return blocks
  }

  private next(): Token | undefined {
    return this.tokens[this.at++]
  }

  private gapBefore({ map }: Token): number {
    let gap = 0
    while (/^[\s>]*$/.test(this.lines[(map?.[0] ?? 0) - gap - 1] ?? 'start')) gap++
    return gap
  }

  /** What an item or a quotation holds. The blank lines before it are its own, not its first block's. */
  private inner(): Block[] {
    return this.blocks().map((block, index) => (index === 0 ? { ...block, gap: 0 } : block))
  }

  private blocksAt(token: Token, gap: number): Block[] {
    switch (token.type) {
      case 'paragraph_open':
        return withPicturesApart(this.inline(), gap)
      case 'heading_open':
        return [{ type: 'heading', gap, level: token.markup.length, runs: worded(this.inline()) }]
      case 'list_item_open':
        return [
          { type: 'item', gap, marker: token.info + token.markup.replace('*', '•'), blocks: this.inner() },
        ]
      case 'blockquote_open':
        return [{ type: 'quote', gap, blocks: this.inner() }]
      case 'table_open':
        return [{ type: 'table', gap, rows: this.rows() }]
      case 'hr':
        return [{ type: 'rule', gap }]
      default:
        return this.blocks()
    }
  }

  private rows(): Run[][][] {
    const rows: Run[][][] = []
    for (let token = this.next(); token && token.type !== 'table_close'; token = this.next()) {
      if (token.type === 'tr_open') rows.push([])
      if (token.type === 'th_open' || token.type === 'td_open') rows.at(-1)?.push(worded(this.inline()))
    }
    return rows
  }

  /** Reads an inline token, and the one that closes it. */
  private inline(): Run[] {
    const children = this.next()?.children ?? []
    this.next()
    let style: Style = {}
    return children.flatMap(({ type, tag, nesting, content }) => {
      const key = STYLES[tag]
      // A line that ends in a backslash, as a folder's path does, keeps it.
      if (type === 'hardbreak') return this.runsOf('\\\n', style)
      if (key) style = { ...style, [key]: nesting > 0 }
      return this.runsOf(content, type === 'code_inline' ? { ...style, code: true } : style)
    })
  }

  private runsOf(content: string, style: Style): Run[] {
    const parts = content
      .replace(STAND_INS, (it) => SIGNS[SIGN_STAND_INS.indexOf(it)] ?? it)
      .split(LINK_STAND_IN)
    return parts.flatMap((text, index): Run[] => {
      const link = index % 2 === 1 ? this.links[Number(text)] : undefined
      if (link) return [{ ...style, text: link.words, link }]
      return text === '' ? [] : [{ ...style, text }]
    })
  }
}

/** Where there is no room for a picture, its name stands for it. */
const worded = (runs: Run[]): Run[] =>
  runs.map(({ link, ...run }) => (link && link.kind !== 'picture' ? { ...run, link } : run))

function withPicturesApart(runs: readonly Run[], gap: number): Block[] {
  const blocks: Block[] = []
  for (const [index, run] of runs.entries()) {
    const last = blocks.at(-1)
    const own = { gap: last ? 0 : gap }
    let { text } = run
    if (last?.type === 'picture') text = text.replace(/^ *\n?/, '')
    if (runs[index + 1]?.link?.kind === 'picture') text = trimEnd(text, ' ').replace(/\n$/, '')
    if (run.link?.kind === 'picture') blocks.push({ ...own, type: 'picture', link: run.link })
    else if (last?.type === 'paragraph') last.runs.push({ ...run, text })
    else if (text !== '' || run.link) blocks.push({ ...own, type: 'paragraph', runs: [{ ...run, text }] })
  }
  return blocks
}

export const parseMarkdown = (text: string): Block[] => new Reader(text).all()

/** Without its marks, links or pictures, for a place that has no styles. */
export const plainText = (markdown: string): string => textOfBlocks(parseMarkdown(markdown)).trim()
