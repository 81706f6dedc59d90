import { groupedBy } from '@/core/data/objects'

/** What tells a token from the others: "U2" for Unggoy 2, and otherwise two initials, a title's left out. */
export function tagOf(name: string): string {
  const initials = name.match(/(?<![\p{L}\p{N}’'-])\p{L}/gu) ?? []
  // Sgt or Dr: nobody's name is all consonants.
  const isTitled = /^[B-DF-HJ-NP-TV-XZ][b-df-hj-np-tv-xz]{1,2}\.?( \p{Lu}\S+){2}$/u.test(name)
  const [first = '', second = ''] = initials.slice(Number(isTitled))
  return (first + (/\d{1,3}$/.exec(name.trim())?.[0] ?? second)).toUpperCase()
}

/** Ann and Al become Aa and Ab. */
export function withOwnTags<Figure extends { tag: string }>(figures: Figure[]): Figure[] {
  const alike = groupedBy(figures, ({ tag }) => tag)
  return figures.map((figure) => {
    const twins = alike.get(figure.tag) ?? [figure]
    const index = twins.indexOf(figure)
    const letter = index < 26 ? String.fromCharCode(97 + index) : `.${index}`
    return twins.length > 1 || !figure.tag ? { ...figure, tag: figure.tag + letter } : figure
  })
}
