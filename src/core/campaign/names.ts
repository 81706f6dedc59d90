import { fold, MAX_NAME_LENGTH, spellingsOf, type Text } from '@/core/i18n/text'

/** Whether one of `taken` reads the same, in either language. */
export function isTaken(name: Text, taken: readonly Text[]): boolean {
  const spellings = taken.flatMap(spellingsOf).map(fold)
  return spellingsOf(name).some((spelling) => spellings.includes(fold(spelling)))
}

/** The name itself, or else with the first number that is free: "My campaign 2". */
export function freeName(name: Text, taken: readonly Text[]): Text {
  let free = name
  for (let number = 2; isTaken(free, taken); number++) {
    const ending = ` ${number}`
    const numbered = (text: string): string => text.slice(0, MAX_NAME_LENGTH - ending.length) + ending
    free = typeof name === 'string' ? numbered(name) : { fr: numbered(name.fr), en: numbered(name.en) }
  }
  return free
}
