import { numberOf, stemOf } from '@/core/i18n/numbering'
import { run, type Dice } from '@/core/dice/step'
import { fold, MAX_NAME_LENGTH, spellingsOf, textIn, type Language, type Text } from '@/core/i18n/text'
import { drawName } from '@/games/halo/rules/creation/lottery'
import type { EntryOf } from '@/games/halo/rules/entries'

export const NAMINGS = ['numbers', 'names'] as const
export type Naming = (typeof NAMINGS)[number]

/** A surname may be of several words. */
const MOST_WORDS = 4

/** Every run of words in a name, any of which may be a first name or a surname. */
function partsOf(folded: string): string[] {
  const words = folded.split(' ')
  return words.flatMap((_, from) =>
    words.slice(from, from + MOST_WORDS).map((_, more) => words.slice(from, from + more + 1).join(' ')),
  )
}

const joined = (given: string, family: string): string =>
  `${given} ${family}`.trim().slice(0, MAX_NAME_LENGTH)

/** Hands out names that nobody has yet, whatever their case and accents (H93). No part of one comes back while another is free. */
export class Namer {
  private readonly taken = new Set<string>()
  private readonly highest = new Map<string, number>()
  /** By species, the first names that may still make a new name. */
  private readonly open = new Map<string, Set<string>>()
  /** How many bear each part of a name. Counted only once a personal name is asked for. */
  private bearers?: Map<string, number>

  constructor(
    taken: Iterable<string>,
    private readonly language: Language,
  ) {
    for (const name of taken) this.take(name)
  }

  /** Goes on from the highest number in use, under the name in either language. */
  numbered(name: Text): string {
    const last = Math.max(...spellingsOf(name).map((it) => this.highest.get(fold(stemOf(it))) ?? 0))
    const stem = stemOf(textIn(name, this.language))
    this.highest.set(fold(stem), last + 1)
    return this.take(`${stem} ${last + 1}`.trim())
  }

  /** Null for a species with no names. Once all of them are in use, they come back with a number. */
  personal(species: EntryOf<'species'>, dice: Dice): string | null {
    const { id, givenNames, familyNames } = species
    if (givenNames.length + familyNames.length === 0) return null
    const open = this.open.get(id) ?? new Set(givenNames.length > 0 ? givenNames : [''])
    this.open.set(id, open)
    while (open.size > 0) {
      const given = this.leastBorne([...open], dice)
      const free = (familyNames.length > 0 ? familyNames : ['']).filter(
        (it) => !this.taken.has(fold(joined(given, it))),
      )
      if (free.length > 0) return this.take(joined(given, this.leastBorne(free, dice)))
      open.delete(given)
    }
    const again = run(drawName(species), dice)
    const stem = fold(stemOf(again))
    // The bearer of the plain name counts as the first.
    this.highest.set(stem, this.highest.get(stem) ?? 1)
    return this.numbered(again)
  }

  private leastBorne(parts: readonly string[], dice: Dice): string {
    if (!this.bearers) {
      this.bearers = new Map()
      for (const name of this.taken) this.countParts(name)
    }
    const counts = parts.map((part) => this.bearers?.get(fold(part)) ?? 0)
    const fewest = Math.min(...counts)
    const rarest = parts.filter((_, at) => counts[at] === fewest)
    return rarest[dice(rarest.length) - 1] ?? ''
  }

  private countParts(folded: string): void {
    const { bearers } = this
    if (bearers) for (const part of partsOf(folded)) bearers.set(part, (bearers.get(part) ?? 0) + 1)
  }

  private take(name: string): string {
    const folded = fold(name)
    this.countParts(folded)
    this.taken.add(folded)
    const [stem, number] = [stemOf(folded), numberOf(folded)]
    if (number !== null) this.highest.set(stem, Math.max(number, this.highest.get(stem) ?? 0))
    return name
  }
}
