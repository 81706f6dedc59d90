import type { Point } from './plane'

type End = Point & { level?: number }

/** A power of two. */
const SLOTS = 4096

const isAt = (a: End, b: End): boolean => a.x === b.x && a.y === b.y && a.level === b.level

/**
 * Keeps the recent answers about lines: each weapon of a figure asks about the same ones, turn after turn. A text
 * key would cost as much as the answer, so a line has one slot, which a later line may take over.
 */
export function perLine<Answer>(answerFor: (from: End, to: End) => Answer): (from: End, to: End) => Answer {
  const slots: ({ from: End; to: End; answer: Answer } | undefined)[] = Array.from({ length: SLOTS })
  const copy = ({ x, y, level }: End): End => ({ x, y, level })
  return (from, to) => {
    const slot = (from.x * 7_919 + from.y * 104_729 + to.x * 15_013 + to.y * 611_953) & (SLOTS - 1)
    const known = slots[slot]
    if (known && isAt(known.from, from) && isAt(known.to, to)) return known.answer
    const answer = answerFor(from, to)
    slots[slot] = { from: copy(from), to: copy(to), answer }
    return answer
  }
}
