/** What stands in for a missing portrait: the first letters of a name's first and last words. */
export function initialsOf(name: string): string {
  const words = name.match(/[\p{L}\p{N}][^\s]*/gu) ?? []
  return [words[0], words.slice(1).at(-1)].map((word) => [...(word ?? '')][0] ?? '').join('') || '?'
}
