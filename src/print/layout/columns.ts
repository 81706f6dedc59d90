import { chunk } from 'es-toolkit/array'
import { drawLaid, single, stack, type Block, type Laid } from './block'
import { paginate } from './flow'
import { MARGIN, PAPER_SIZES, type Press } from './pages'

/** A chapter's footer and the gap above it, rounded up. */
const FOOTER_ROOM = 20
const BALANCING_STEP = 6

/** What a chapter's body can take of one page. */
export function roomOn({ paper }: Press, landscape = false): { width: number; height: number } {
  const [short, long] = PAPER_SIZES[paper]
  const [width, height] = landscape ? [long, short] : [short, long]
  return { width: width - 2 * MARGIN, height: height - 2 * MARGIN - FOOTER_ROOM }
}

/** The first of the variants, roomiest first, that fits in `height`; else the last. */
export function firstToFit(variants: readonly Block[], height: number): Block {
  return (width, fonts) => {
    let laid: Laid = { height: 0, pieces: [] }
    for (const variant of variants) {
      laid = variant(width, fonts)
      if (laid.height <= height) break
    }
    return laid
  }
}

/** Content that runs down `count` columns of at most `height`, then down as many again, and so on. */
export function inColumns(content: Block, count: number, gap: number, height: number): Block {
  return (width, fonts) => {
    const pitch = (width + gap) / count
    const laid = content(pitch - gap, fonts)
    let columns = paginate(laid, height)
    // What fits on one page is spread evenly over its columns.
    for (
      let limit = laid.height / count;
      columns.length <= count && limit < height;
      limit += BALANCING_STEP
    ) {
      const even = paginate(laid, limit)
      if (even.length > count) continue
      columns = even
      break
    }
    const bands = chunk(columns, count).map((abreast): Block => {
      const tallest = columns.length > count ? height : Math.max(...abreast.map((it) => it.height))
      return () =>
        single(tallest, (canvas, x, y) => {
          abreast.forEach((column, index) => drawLaid(column, canvas, x + index * pitch, y))
        })
    })
    return stack(bands, gap)(width, fonts)
  }
}
