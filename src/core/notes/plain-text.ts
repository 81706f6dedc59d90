// Format 1 held plain text where there is now Markdown. A backslash keeps a sign from becoming a mark.

/** Each match ends on a sign that Markdown could read. Those that it never would, as in "2d6*3" or "a_b", are left alone. */
const MARKS = [
  /\\(?=[!-/:-@[-`{-~\r\n]|$)/g,
  // What would be a link.
  /(?<=\[)\[/g,
  // At the start of a line or of a list's item: a heading, a quotation or a bullet.
  /^[ \t]*(?:(?:[-+]|\d+[.)])[ \t]+)*(?:#(?=#*(?:\s|$))|>|\*(?=\s|$))/gm,
  // A rule, or the one under a table's headings.
  /^[-+|: \t\d.)]*-(?=[ \t|:]*$)/gm,
]

/** These take two to make a style. */
const PAIRED = [
  /(?<![\p{L}\p{N}])\*|\*(?![\p{L}\p{N}])/gu,
  /(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu,
  /~(?=~)|(?<=~)~/g,
  /`/g,
]

/** Markdown that reads exactly as this text. Most text is the same in both. */
export function escapeMarks(text: string): string {
  const placesOf = (signs: RegExp): number[] =>
    [...text.matchAll(signs)].map((match) => match.index + match[0].length - 1)
  const paired = PAIRED.map(placesOf).filter(({ length }) => length > 1)
  const places = new Set([...MARKS.map(placesOf), ...paired].flat())
  return text.replace(/[^\w\s]|_/g, (sign, at: number) => (places.has(at) ? `\\${sign}` : sign))
}

/** For a place that has no Markdown, where a sign needs no backslash. */
export const unescapeMarks = (markdown: string): string => markdown.replace(/\\([\\[#>*_~`-])/g, '$1')

/** The plain text that `escapeMarks` made this from. Any other Markdown stays as it is. */
export function plainIfEscaped(markdown: string): string {
  const text = unescapeMarks(markdown)
  return text === markdown || escapeMarks(text) === markdown ? text : markdown
}

/**
 * What to store when plain text comes back from a field that showed `stored` without its escapes.
 * A line that is still there keeps its marks and links. In any other, a sign is only a sign.
 */
export function retyped(stored: string, typed: string): string {
  const known = new Map(stored.split('\n').map((line) => [unescapeMarks(line), line]))
  known.delete('')
  // Links are typed between double brackets, which are left to them.
  const escaped = escapeMarks(typed).replaceAll('[\\[', '[[').split('\n')
  return typed
    .split('\n')
    .map((line, at) => known.get(line) ?? escaped[at])
    .join('\n')
}
