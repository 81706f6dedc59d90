import { numberOf, stemOf } from '@/core/i18n/numbering'
import { run, type Dice } from '@/core/dice/step'
import { fold, MAX_NAME_LENGTH, spellingsOf, textIn, type Language, type Text } from '@/core/i18n/text'
import { drawName } from '@/games/halo/rules/creation/lottery'
import type { EntryOf } from '@/games/halo/rules/entries'

export const NAMINGS = ['numbers', 'names'] as const
export type Naming = (typeof NAMINGS)[number]

function everyName({ givenNames, familyNames }: EntryOf<'species'>): string[] {
  if (givenNames.length === 0 || familyNames.length === 0) return [...givenNames, ...familyNames]
  return givenNames.flatMap((given) =>
    familyNames.map((family) => `${given} ${family}`.slice(0, MAX_NAME_LENGTH)),
  )
}

/** Hands out names that nobody has yet, whatever their case and accents (H93). */
export class Namer {
  private readonly taken = new Set<string>()
  private readonly highest = new Map<string, number>()
  private readonly undrawn = new Map<string, string[]>()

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
    const undrawn = this.undrawn.get(species.id) ?? everyName(species)
    this.undrawn.set(species.id, undrawn)
    while (undrawn.length > 0) {
      const [name = ''] = undrawn.splice(dice(undrawn.length) - 1, 1)
      if (!this.taken.has(fold(name))) return this.take(name)
    }
    const again = run(drawName(species), dice)
    if (again === '') return null
    const stem = fold(stemOf(again))
    // The bearer of the plain name counts as the first.
    this.highest.set(stem, this.highest.get(stem) ?? 1)
    return this.numbered(again)
  }

  private take(name: string): string {
    const folded = fold(name)
    this.taken.add(folded)
    const [stem, number] = [stemOf(folded), numberOf(folded)]
    if (number !== null) this.highest.set(stem, Math.max(number, this.highest.get(stem) ?? 0))
    return name
  }
}
