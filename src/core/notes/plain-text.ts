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

/** Undoes `escapeMarks`, for a place that has no Markdown. Any other text stays as it was typed. */
export function unescapeMarks(markdown: string): string {
  if (!markdown.includes('\\')) return markdown
  const text = markdown.replace(/\\([\\[#>*_~`-])/g, '$1')
  return escapeMarks(text) === markdown ? text : markdown
}

/** What to store once the user has retyped what `unescapeMarks` showed of `stored`. Plain text stays plain. */
export const retyped = (stored: string, typed: string): string =>
  unescapeMarks(stored) === stored ? typed : escapeMarks(typed)
