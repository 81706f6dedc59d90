import { copyOf, customCopy, valueOf, type Copy, type Entry } from '@/core/catalogue/entry'
import type { Catalogue, OfKind } from '@/core/catalogue/pack'
import { msg, Refusal, type Message } from '@/core/i18n/message'
import { fold, MAX_NAME_LENGTH, spellingsOf, type Text } from '@/core/i18n/text'
import type { Row } from './rows'
import { shown, textCell } from './spreadsheet/cells'
import type { Cell } from './spreadsheet/grid'
import { partsOf, splitSpeltQuantity, splitQuantity } from './spreadsheet/lists'
import { folded, looseKey, singularKey } from './spreadsheet/words'

const CONJUNCTION = /\s*[/+&]\s*(?!\d+\s*$)|\s(?:and|et)\s/i

/** From the surest way to match a name to the least. The last is a guess. */
const KEYS = [fold, looseKey, singularKey, singularKey] as const
const BY_ALIAS = 3

export function onlyMatch(ids: readonly string[], name: string): string | undefined {
  if (ids.length > 1) throw new Refusal(msg('library.table.homonyms', { found: shown(name), ids: [...ids] }))
  return ids[0]
}

interface Match {
  ids: string[]
  isGuess: boolean
}

interface Wanted<E extends Entry> {
  /** Picks among entries of the same name; if it cannot, the name is refused. */
  fits?(entry: E): boolean
  /** What is said of a name that the catalogue lacks. */
  unknown?: Message
  /** The kind that it then becomes, by default the first, and what it has besides a blank entry's fields. */
  otherwise?: E['kind']
  fields?: Partial<E>
}

/** Turns what people call things into a catalogue's entries, in every game. */
export class Names<E extends Entry = Entry> {
  private readonly index = KEYS.map(() => new Map<string, string[]>())
  private readonly matches = new Map<string, Match>()
  /** Each is made once, so that the rows share it. */
  private readonly copies = new Map<string, Copy<E>>()

  constructor(
    readonly catalogue: Catalogue<E>,
    /** Makes a custom entry. Without it, names can only be looked up. */
    private readonly maker?: { blank(kind: E['kind'], name: Text): E },
  ) {
    for (const { entry, aliases = [] } of catalogue.values()) {
      const names = spellingsOf(entry.name)
      // People write "Kig yar" or "Sgt.".
      const short = spellingsOf((valueOf(entry, 'abbreviation') as Text | undefined) ?? '')
      const spellings = [names, [...names, ...short], names, aliases]
      KEYS.forEach((keyOf, rank) => {
        for (const key of new Set(spellings[rank]?.map(keyOf).filter(Boolean))) {
          const ids = this.index[rank]?.get(`${entry.kind}/${key}`) ?? []
          this.index[rank]?.set(`${entry.kind}/${key}`, [...ids, entry.id])
        }
      })
    }
  }

  private match(kinds: readonly string[], name: string): Match {
    const known = this.matches.get(`${kinds.join()}/${name}`)
    if (known) return known
    const byId = (id: string): string[] =>
      kinds.includes(this.catalogue.get(id)?.entry.kind ?? '') ? [id] : []
    const ranked = KEYS.map((keyOf, rank) =>
      kinds.flatMap((kind) => this.index[rank]?.get(`${kind}/${keyOf(name)}`) ?? []),
    )
    // A model goes by its id in capitals: MA5B.
    const sure = [byId(name), ...ranked.slice(0, BY_ALIAS), byId(fold(name))].find(({ length }) => length > 0)
    const match = { ids: sure ?? ranked[BY_ALIAS] ?? [], isGuess: !sure }
    this.matches.set(`${kinds.join()}/${name}`, match)
    return match
  }

  /** By its own name or id, and by no guess. */
  ownIdsOf(kind: string, name: string): string[] {
    return this.catalogue.get(name)?.entry.kind === kind
      ? [name]
      : (this.index[0]?.get(`${kind}/${fold(name)}`) ?? [])
  }

  idsOf(kinds: readonly string[], name: string): string[] {
    return this.match(kinds, name).ids
  }

  has(kinds: readonly string[], name: string): boolean {
    return this.idsOf(kinds, name).length > 0
  }

  private kept<Kind extends E['kind']>(key: string, make: () => Copy<E>): Copy<OfKind<E, Kind>> {
    const copy = this.copies.get(key) ?? make()
    this.copies.set(key, copy)
    return copy as Copy<OfKind<E, Kind>>
  }

  find<Kind extends E['kind']>(
    kinds: readonly Kind[],
    name: string,
    fits?: Wanted<E>['fits'],
  ): Copy<OfKind<E, Kind>> | undefined {
    const all = this.idsOf(kinds, name).flatMap((id) => this.catalogue.get(id) ?? [])
    const fitting = all.filter(({ entry }) => fits?.(entry))
    const listed = this.catalogue.get(
      onlyMatch(
        (fitting.length > 0 ? fitting : all).map(({ entry }) => entry.id),
        name,
      ) ?? '',
    )
    return listed && this.kept(listed.entry.id, () => copyOf(listed))
  }

  /** The same name gives the same entry, so that a custom skill is one skill for the whole table. */
  custom<Kind extends E['kind']>(kind: Kind, name: Text, fields?: Partial<E>): Copy<OfKind<E, Kind>> {
    const key = `${kind}/${spellingsOf(name).map(folded).join('/')}/${JSON.stringify(fields)}`
    const { maker } = this
    if (!maker) throw new Error('These names make no entries')
    return this.kept(key, () => customCopy({ ...maker.blank(kind, name), ...fields }))
  }

  /** The catalogue's entry, or else a custom one. The row says which, unless the name was the entry's own. */
  named<Kind extends E['kind']>(
    row: Row,
    key: string,
    kinds: readonly [Kind, ...Kind[]],
    cell: Cell,
    wanted: Wanted<E> = {},
  ): Copy<OfKind<E, Kind>> {
    const name = textCell(cell, MAX_NAME_LENGTH)
    const { ids, isGuess } = this.match(kinds, name)
    const guess = isGuess && ids.length === 1 ? this.catalogue.get(ids[0] ?? '')?.entry.name : undefined
    if (isGuess || (ids.length > 1 && !wanted.fits)) row.doubt(key, name, guess)
    const found = this.find(kinds, name, wanted.fits)
    if (found && isGuess)
      row.warn(key, msg('tables.readAs', { name: shown(name), meaning: found.entry.name }))
    if (found) return found
    row.warn(
      key,
      msg('tables.unknownName', { name: shown(name), outcome: wanted.unknown ?? msg('tables.madeCustom') }),
    )
    return this.custom((wanted.otherwise ?? kinds[0]) as Kind, name, wanted.fields)
  }

  /** "2 plasma grenades" as its name and its count, unless the figure is part of a name. */
  counted(kinds: readonly string[], part: string): [name: string, count?: string] {
    if (this.has(kinds, part)) return [part]
    const spelt = splitSpeltQuantity(part)
    return spelt && this.has(kinds, spelt[0]) ? spelt : splitQuantity(part)
  }

  /** The things that a cell lists. "MA5B / M6D" is two, since the catalogue has them; "Rope and hook" is one. */
  partsOf(kinds: readonly string[], cell: Cell): string[] {
    const isKnown = (part: string): boolean => this.has(kinds, this.counted(kinds, part)[0])
    if (this.has(kinds, textCell(cell))) return [textCell(cell)]
    return partsOf(cell).flatMap((part) => {
      if (isKnown(part) || /["(]/.test(part)) return part
      const pieces = part.split(CONJUNCTION).filter(Boolean)
      return pieces.some(isKnown) ? pieces : part
    })
  }
}
