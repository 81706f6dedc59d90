import { chunk } from 'es-toolkit/array'
import type { Line, Passage, Post, PostFormat } from './post'
import { writePost } from './write'

/** The longest message that Discord takes. */
export const MESSAGE_LENGTH = 2000
/** Escaping can double a text, and its markup adds a little. */
const SAFE_SHARE = 0.2

/** Fills each group with as many of the pieces as fit, in order. */
function packed<Piece>(pieces: readonly Piece[], fits: (group: Piece[]) => boolean): Piece[][] {
  const groups: Piece[][] = []
  for (const piece of pieces) {
    const last = groups.at(-1)
    if (last && fits([...last, piece])) last.push(piece)
    else groups.push([piece])
  }
  return groups
}

/** A post as messages that a chat takes. It is cut between characters, and within one only if that alone is too long. */
export function splitPost(post: Post, format: PostFormat, limit = MESSAGE_LENGTH): string[] {
  const fits = (passages: Post): boolean => writePost(passages, format).length <= limit

  function cutLine({ lead, text = '' }: Line): Line[] {
    if (fits([{ lines: [{ lead, text }] }])) return [{ lead, text }]
    const words = text
      .split(' ')
      .flatMap((word) => chunk([...word], Math.floor(limit * SAFE_SHARE)).map((it) => it.join('')))
    return packed(words, (some) => fits([{ lines: [{ lead, text: some.join(' ') }] }])).map((some) => ({
      lead,
      text: some.join(' '),
    }))
  }

  function cutPassage(passage: Passage): Post {
    if (fits([passage])) return [passage]
    const { title, lines = [], bullets = [] } = passage
    const pieces = [...lines, ...bullets.map((text) => ({ text }))].flatMap(cutLine)
    const groups = packed(pieces, (some) => fits([{ title, lines: some }]))
    const [first = [], ...others] = groups
    const opening = fits([{ title, lines: first }])
      ? [{ title, lines: first }]
      : [{ title }, { lines: first }]
    return [...opening, ...others.map((some) => ({ lines: some }))]
  }

  const sections = packed(post, (group) => group.at(-1)?.title === undefined)
  const units = sections.flatMap((section) =>
    fits(section) ? [section] : packed(section.flatMap(cutPassage), fits),
  )
  return packed(units, (group) => fits(group.flat())).map((group) => writePost(group.flat(), format))
}
