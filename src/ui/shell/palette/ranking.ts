import { fold } from '@/core/i18n/text'

/** Folded text. */
export interface Searchable {
  /** What it is shown as. */
  name: string
  /** Its names in all languages. */
  aliases?: string
  /** All that it may be found by, names included. */
  text: string
}

export interface Group<Item> {
  items: readonly Item[]
  /** Once ranked: its best match is in a name. */
  isByName?: boolean
}

/** The whole name, its start, the starts of its words, anywhere in it, another language, the rest. */
const GRADES = 6
const WORD_CHARACTER = /[\p{L}\p{N}]/u

function startsWord(name: string, word: string): boolean {
  for (let at = name.indexOf(word); at >= 0; at = name.indexOf(word, at + 1))
    if (at === 0 || !WORD_CHARACTER.test(name.charAt(at - 1))) return true
  return false
}

function gradeOf({ name, aliases = '' }: Searchable, query: string, words: string[]): number {
  if (name.startsWith(query)) return name.length === query.length ? 0 : 1
  if (!words.every((word) => name.includes(word)))
    return words.every((word) => aliases.includes(word)) ? 4 : 5
  return words.every((word) => startsWord(name, word)) ? 2 : 3
}

/** Keeps what matches, best first within each group, and the group with the best match first. Ties keep their order. */
export function rank<Found extends Group<Searchable>>(groups: readonly Found[], typed: string): Found[] {
  const query = fold(typed)
  const words = query.split(' ')
  const graded = groups.map((group) => {
    const byGrade = Array.from({ length: GRADES }, (): Searchable[] => [])
    for (const item of group.items) {
      if (words.every((word) => item.text.includes(word))) byGrade[gradeOf(item, query, words)]?.push(item)
    }
    const items = ([] as Searchable[]).concat(...byGrade)
    const best = byGrade.findIndex(({ length }) => length > 0)
    return { group: { ...group, items, isByName: best < GRADES - 1 }, best }
  })
  return graded
    .filter(({ best }) => best >= 0)
    .sort((a, b) => a.best - b.best)
    .map(({ group }) => group)
}
