/** What tells a token from the others: "U2" for Unggoy 2, and otherwise two initials. */
export function tagOf(name: string): string {
  const [first = '', second = ''] = name.match(/(?<![\p{L}\p{N}’'-])\p{L}/gu) ?? []
  return (first + (/\d{1,3}$/.exec(name.trim())?.[0] ?? second)).toUpperCase()
}
