import * as z from 'zod'
import { deckSchema, MAX_DECKS, type Deck } from '@/core/echo/deck'
import type { Entry, Listed } from './entry'
import type { NumberRange } from './fields'
import { msg, type Message } from '@/core/i18n/message'
import { tablesSchema, type TableFigure } from '@/core/explain/ruleset'
import { MAX_NAME_LENGTH, nameSchema, type Text } from '@/core/i18n/text'
import { idSchema } from '@/core/data/zod'

export interface Pack<E extends Entry = Entry> {
  game: string
  name: Text
  /** Made or adopted on this computer, so that it may receive the user's edits. */
  own?: boolean
  entries: E[]
  tables: Record<string, TableFigure>
  /** By an entry's id, of this pack or one beneath: the everyday names that an import knows it by. */
  aliases?: Record<string, string[]>
  /** ECHO decks, which serve any game. */
  decks?: Deck[]
}

export type Catalogue<E extends Entry = Entry> = ReadonlyMap<string, Listed<E>>

/** Starts the id of a pack made of the few entries that a PDF carries. */
export const EXCERPT_PREFIX = 'excerpt-'
export const MAX_PACK_ENTRIES = 20_000
const MAX_ALIASES = 20

/** Reports each element of a list whose `key` an earlier one already has. */
export function uniqueBy<Key extends string>(
  key: Key,
): (list: Record<Key, string>[], context: z.RefinementCtx) => void {
  return (list, context) => {
    const seen = new Set<string>()
    list.forEach((element, index) => {
      if (seen.has(element[key])) {
        context.addIssue({ code: 'custom', message: 'problem.duplicate', path: [index, key] })
      }
      seen.add(element[key])
    })
  }
}

export function packSchema<E extends Entry>(
  entry: z.ZodType<E>,
  ranges: Record<string, NumberRange>,
): z.ZodType<Pack<E>> {
  const schema = z.strictObject({
    game: idSchema,
    name: nameSchema(),
    own: z.boolean().optional(),
    entries: z.array(entry).max(MAX_PACK_ENTRIES).superRefine(uniqueBy('id')),
    tables: tablesSchema(ranges).partial().default({}),
    aliases: z.record(idSchema, z.array(z.string().min(1).max(MAX_NAME_LENGTH)).max(MAX_ALIASES)).optional(),
    decks: z.array(deckSchema).max(MAX_DECKS).superRefine(uniqueBy('id')).optional(),
  })
  return schema as unknown as z.ZodType<Pack<E>>
}

export function contentsOf({ entries, tables, decks = [] }: Pack): Message {
  const figures = Object.keys(tables).length
  return msg('library.pack.contents', { entries: entries.length, figures, decks: decks.length })
}

/** Stacks packs in order: an entry of a later pack replaces the one with the same id. */
export function catalogueOf<E extends Entry>(packs: Iterable<readonly [string, Pack<E>]>): Catalogue<E> {
  const catalogue = new Map<string, Listed<E>>()
  for (const [packId, pack] of packs) {
    for (const entry of pack.entries) catalogue.set(entry.id, { ...catalogue.get(entry.id), packId, entry })
    for (const [id, aliases] of Object.entries(pack.aliases ?? {})) {
      const listed = catalogue.get(id)
      if (listed) catalogue.set(id, { ...listed, aliases: [...(listed.aliases ?? []), ...aliases] })
    }
  }
  return catalogue
}

export type OfKind<E extends Entry, Kind extends E['kind']> = Extract<E, { kind: Kind }>

/** Hidden ones included. */
export function allOfKind<E extends Entry, Kind extends E['kind']>(
  catalogue: Catalogue<E>,
  ...kinds: Kind[]
): Listed<OfKind<E, Kind>>[] {
  const listed = [...catalogue.values()].filter(({ entry }) => kinds.includes(entry.kind as Kind))
  return listed as Listed<OfKind<E, Kind>>[]
}

/** What the campaign offers. */
export function listedOfKind<E extends Entry, Kind extends E['kind']>(
  catalogue: Catalogue<E>,
  ...kinds: Kind[]
): Listed<OfKind<E, Kind>>[] {
  return allOfKind(catalogue, ...kinds).filter(({ hidden }) => !hidden)
}

/** For a rule that needs the entry with some role: one that is offered, or else a hidden one. */
export function findByRole<E extends Entry, Kind extends E['kind']>(
  catalogue: Catalogue<E>,
  kind: Kind,
  hasRole: (entry: OfKind<E, Kind>) => boolean,
): Listed<OfKind<E, Kind>> | undefined {
  const fitting = allOfKind(catalogue, kind).filter(({ entry }) => hasRole(entry))
  return fitting.find(({ hidden }) => !hidden) ?? fitting[0]
}

export function findListed<E extends Entry, Kind extends E['kind']>(
  catalogue: Catalogue<E>,
  id: string | null,
  ...kinds: Kind[]
): Listed<OfKind<E, Kind>> | undefined {
  const listed = id === null ? undefined : catalogue.get(id)
  return listed && kinds.includes(listed.entry.kind as Kind) ? (listed as Listed<OfKind<E, Kind>>) : undefined
}
