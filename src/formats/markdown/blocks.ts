// Markdown as the screen and the paper both draw it. There is no node for HTML or for an address, so neither can run.
import type { Link } from '@/core/notes/links'

export interface Style {
  bold?: boolean
  italic?: boolean
  struck?: boolean
  code?: boolean
}

/** Some words in one style. A line break is a `\n` in the text. For a link, the text is its stored words. */
export interface Run extends Style {
  text: string
  link?: Link
}

export type Block = {
  /** The blank lines that stood before it. */
  gap: number
} & (
  | { type: 'paragraph'; runs: Run[] }
  | { type: 'heading'; level: number; runs: Run[] }
  | { type: 'picture'; link: Link }
  /** One item of a list, with its bullet or its number as it was typed. */
  | { type: 'item'; marker: string; blocks: Block[] }
  | { type: 'quote'; blocks: Block[] }
  /** The first row is its headings. */
  | { type: 'table'; rows: Run[][][] }
  | { type: 'rule' }
)

const textOfRuns = (runs: readonly Run[]): string => runs.map(({ text }) => text).join('')

function textOfBlock(block: Block): string {
  switch (block.type) {
    case 'paragraph':
    case 'heading':
      return textOfRuns(block.runs)
    case 'item':
      return `${block.marker} ${textOfBlocks(block.blocks)}`
    case 'quote':
      return textOfBlocks(block.blocks)
    case 'table':
      return block.rows.map((cells) => cells.map(textOfRuns).join(' · ')).join('\n')
    default:
      return ''
  }
}

/** The words alone, on the lines where they stood. */
export const textOfBlocks = (blocks: readonly Block[]): string =>
  blocks.map((block) => '\n'.repeat(block.gap) + textOfBlock(block)).join('\n')

/** It would be drawn just as it was typed. */
export const isPlain = (blocks: readonly Block[]): boolean =>
  blocks.every(
    (block) => block.type === 'paragraph' && block.runs.every((run) => Object.keys(run).length === 1),
  )
