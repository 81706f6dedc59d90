// What the editor's buttons and keys do to a text.

/** A text with its selection. */
export interface Draft {
  text: string
  start: number
  end: number
}

const LINE_MARK = /^(\s*)([-*+] |(\d+)([.)] )|> )/

export function replaced({ text, start, end }: Draft, words: string): Draft {
  const caret = start + words.length
  return { text: text.slice(0, start) + words + text.slice(end), start: caret, end: caret }
}

/** Puts a mark such as `**` around the selection, or takes it away. Markdown allows no space just inside one. */
export function toggledAround({ text, start: from, end: to }: Draft, mark: string): Draft {
  const chosen = text.slice(from, to)
  const end = from + chosen.trimEnd().length
  const start = end - chosen.trim().length
  const [before, words, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)]
  const stars = /\**$/.exec(before)?.[0].length ?? 0
  const isOn = after.startsWith(mark) && (mark === '*' ? stars % 2 === 1 : before.endsWith(mark))
  const shift = isOn ? -mark.length : mark.length
  return {
    text: isOn
      ? before.slice(0, shift) + words + after.slice(mark.length)
      : before + mark + words + mark + after,
    start: start + shift,
    end: end + shift,
  }
}

/** Puts a mark such as `- ` at the start of each selected line, or takes it away. */
export function toggledLines({ text, start, end }: Draft, mark: string): Draft {
  const from = start === 0 ? 0 : text.lastIndexOf('\n', start - 1) + 1
  const to = `${text}\n`.indexOf('\n', end)
  const lines = text.slice(from, to).split('\n')
  const isOn = lines.every((line) => line.startsWith(mark))
  const marked = lines.map((line) => (isOn ? line.slice(mark.length) : mark + line))
  return replaced({ text, start: from, end: to }, marked.join('\n'))
}

/** Enter in a list starts its next item, or ends the list on an empty one. Null outside a list. */
export function nextItem(draft: Draft): Draft | null {
  const { text, start } = draft
  const from = start === 0 ? 0 : text.lastIndexOf('\n', start - 1) + 1
  const [whole, indent = '', mark = '', number, dot = ''] = LINE_MARK.exec(text.slice(from, start)) ?? []
  if (!whole) return null
  const isEmpty = from + whole.length === `${text}\n`.indexOf('\n', start)
  if (isEmpty) return replaced({ ...draft, start: from }, '')
  return replaced(draft, `\n${indent}${number ? `${Number(number) + 1}${dot}` : mark}`)
}

/** Marks and the names of links make the source longer between two words, but not by more than this. */
const FARTHEST_WORD = 300

/** The place in a source of a point in its drawing, given the words that are drawn before and after that point. */
export function placeIn(source: string, before: string, after: string): number {
  const [next = ''] = /^[\p{L}\p{N}]+/u.exec(after) ?? []
  let place = 0
  for (const word of (before + next).match(/[\p{L}\p{N}]+|[.,!?;:]/gu) ?? []) {
    const ahead = source.slice(place, place + FARTHEST_WORD + word.length).indexOf(word)
    if (ahead >= 0) place += ahead + word.length
  }
  return Math.max(0, place - next.length)
}
