/** What stands in for a missing portrait: the first letters of a name's first and last words, or a copy's number. */
export function initialsOf(name: string): string {
  const words = name.match(/[\p{L}\p{N}][^\s]*/gu) ?? []
  const last = words.slice(1).at(-1) ?? ''
  const initial = (word = ''): string => [...word][0] ?? ''
  return initial(words[0]) + (/^\d{1,3}$/.test(last) ? last : initial(last)) || '?'
}
