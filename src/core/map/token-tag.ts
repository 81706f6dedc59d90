/** What tells a token from its like: the number that ends its name, or else its initials. */
export function tagOf(name: string): string {
  const initials = name.match(/(?<![\p{L}\p{N}’'-])\p{L}/gu) ?? []
  return /\d{1,3}$/.exec(name.trim())?.[0] ?? initials.slice(0, 2).join('').toUpperCase()
}
