import { sumBy } from 'es-toolkit/math'
import {
  drawing,
  headed,
  padded,
  row,
  space,
  stack,
  together,
  type Alignment,
  type Block,
  type Laid,
  type Optional,
} from './block'
import type { Color } from './canvas'

export function hairline(color: Color, weight = 0.4): Block {
  return drawing(weight, (canvas, { x, y, width }) => canvas.rule(x, y + weight / 2, width, color, weight))
}

/** A table's row: kept whole when it can be, with a rule under it. */
export function ruledRow(content: Block, padding: number, rule: Color): Block {
  return together(stack([padded(content, { top: padding, bottom: padding }), hairline(rule)]))
}

/** 5.3 mm: room for a line of handwriting. */
const BLANK_ROW = 15

/** Empty rows, to fill in by hand. */
export function blankRows(count: number, rule: Color): Block[] {
  return Array.from({ length: count }, () => ruledRow(space(BLANK_ROW), 0, rule))
}

/** Makes the lines of a table, from a block for each column. Those without a width share what is left. */
export function lineOf(
  widths: readonly (number | null)[],
  gap: number,
  align?: Alignment,
): (...blocks: (Optional<Block> | undefined)[]) => Block {
  return (...blocks) => {
    const cells = widths.map((width, index) => ({ width: width ?? undefined, block: blocks[index] ?? null }))
    return row(cells, gap, align)
  }
}

/** Rows under a header that comes back on each page. Without rows there is nothing at all. */
export function table(header: Block, rows: readonly Block[]): Block {
  return headed(header, stack(rows), true)
}

/** Cuts a list into `count` runs of about the same height. */
function balance(rows: Laid[], count: number): Laid[][] {
  const share = sumBy(rows, ({ height }) => height) / count
  const runs = Array.from({ length: count }, (): Laid[] => [])
  let top = 0
  for (const laid of rows) {
    // Leaning on the top of a row makes the first columns the longer ones.
    runs[Math.min(count - 1, Math.floor((top + laid.height / 4) / share))]?.push(laid)
    top += laid.height
  }
  return runs
}

/** One table dealt into columns of even length, each with the header. */
export function columnTable(header: Block, rows: readonly Block[], count: number, gap: number): Block {
  return (width, fonts) => {
    const columnWidth = (width - gap * (count - 1)) / count
    const laidRows = rows.map((block) => block(columnWidth, fonts))
    const runs = balance(laidRows, count).toSorted((a, b) => Number(a.length === 0) - Number(b.length === 0))
    const blocks = runs.map((run) => run.map((laid) => () => laid))
    return row(
      blocks.map((run) => table(header, run)),
      gap,
    )(width, fonts)
  }
}
