import type { Dice } from '@/core/dice/step'
import { spellingsOf, textIn, type Language, type Text } from '@/core/i18n/text'
import { keyOfLine, MAX_PERSONA_LINE, type PersonaLine } from './persona'

/** A line that a table offers. One of weight 3 comes up three times as often as one of weight 1. */
interface Suggestion {
  text: Text
  weight: number
}

export type Suggestions = Record<PersonaLine, Suggestion[]>

/** Hands out the lines that fewest people have, so that none repeats while another is free, in either language. */
export class PersonaDealer {
  private readonly uses = new Map<string, number>()
  private readonly keys = new WeakMap<Suggestion, string[]>()

  /** `taken` holds the `lineKeysOf` each character. */
  constructor(
    taken: Iterable<string>,
    private readonly language: Language,
  ) {
    for (const keys of taken) for (const key of keys.split(' ')) this.count(key)
  }

  /** Never `unlike`, while there is another. Empty if nothing is offered. */
  deal(offered: readonly Suggestion[], dice: Dice, unlike = ''): string {
    const others = offered.filter(({ text }) => !spellingsOf(text).includes(unlike))
    const pool = others.length > 0 ? others : offered
    const uses = pool.map((it) => this.usesOf(it))
    const fewest = uses.reduce((a, b) => Math.min(a, b), Infinity)
    const tickets = pool.flatMap((it, at) =>
      uses[at] === fewest ? Array<Text>(it.weight).fill(it.text) : [],
    )
    if (tickets.length === 0) return ''
    const line = textIn(tickets[dice(tickets.length) - 1] ?? '', this.language)
    this.count(keyOfLine(line))
    return line
  }

  private usesOf(suggestion: Suggestion): number {
    const keys = this.keys.get(suggestion) ?? [...new Set(spellingsOf(suggestion.text).map(keyOfLine))]
    this.keys.set(suggestion, keys)
    return keys.reduce((sum, key) => sum + (this.uses.get(key) ?? 0), 0)
  }

  private count(key: string): void {
    this.uses.set(key, (this.uses.get(key) ?? 0) + 1)
  }
}

/** A table's lines. Where its two languages differ in number, they cannot be paired, and `language` alone counts. */
export function linesIn(table: Text, language: Language): Text[] {
  const split = (text: string): string[] =>
    text.split('\n').flatMap((line) => line.slice(0, MAX_PERSONA_LINE).trim() || [])
  const [fr, en] = [split(textIn(table, 'fr')), split(textIn(table, 'en'))]
  if (fr.length !== en.length) return { fr, en }[language]
  return fr.map((line, at) => ({ fr: line, en: en[at] ?? line }))
}
