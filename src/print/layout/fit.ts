import type { Block, Laid } from './block'
import { remembered } from './memo'

/** A block that several attempts at a page share, and that is laid out only once for a width. */
export function once(block: Block): Block {
  const laid = new Map<number, Laid>()
  return (width, fonts) => remembered(laid, width, () => block(width, fonts))
}

/**
 * A page of lists, cut to fit in `height`. `page` is told how many items of each list to keep. The lists are served
 * in the order of `counts`, and one that is cut leaves what room remains to those after it.
 */
export function cutToFit(
  counts: readonly number[],
  page: (kept: readonly number[]) => Block,
  height: number,
): Block {
  return (width, fonts) => {
    const whole = page(counts)(width, fonts)
    if (whole.height <= height) return whole
    let kept = counts.map(() => 0)
    counts.forEach((count, index) => {
      let tooMany = count + 1
      let fitting = 0
      for (let tried = count; tried > fitting; tried = Math.floor((fitting + tooMany) / 2)) {
        if (page(kept.with(index, tried))(width, fonts).height <= height) fitting = tried
        else tooMany = tried
      }
      kept = kept.with(index, fitting)
    })
    return page(kept)(width, fonts)
  }
}
