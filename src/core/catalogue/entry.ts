import * as z from 'zod'
import { nameField, proseField, textField } from './fields'
import { hashOf, sameData } from '@/core/data/hash'
import { sourceSchema, type Source } from '@/core/explain/source'
import type { Text } from '@/core/i18n/text'
import { idSchema } from '@/core/data/zod'

/** What every catalogue entry has, in any game. */
export interface Entry {
  id: string
  kind: string
  name: Text
  description: Text
  /** Where to look it up. They say nothing of whose its figures are. */
  book: Text
  page: Text
  /** The source of each figure that `sources` does not name. Never the book: that is said figure by figure. */
  source: 'house' | 'user'
  sources: Record<string, Source>
}

export const entryShape = {
  id: idSchema,
  name: nameField(),
  description: proseField().default(''),
  book: textField().default(''),
  page: textField().default(''),
  source: z.enum(['house', 'user']),
  sources: z.record(z.string(), sourceSchema).default({}),
}

/** An entry as a catalogue offers it. */
export interface Listed<E extends Entry = Entry> {
  packId: string
  entry: E
  /** What else people call it. */
  aliases?: readonly string[]
  /** The campaign does not offer it. */
  hidden?: boolean
}

/** A character's own copy of an entry, which no change to a pack can break. */
export interface Copy<E extends Entry = Entry> {
  entry: E
  /** The pack and the entry's hash when it was copied; null for an entry made on the sheet. */
  origin: { packId: string; hash: string } | null
  /** The fields changed on this copy, which an update from the library leaves alone. */
  edited: string[]
}

export const copyShape = {
  origin: z.object({ packId: idSchema, hash: z.string().max(64) }).nullable(),
  edited: z.array(z.string().max(80)).max(100),
}

export function sourceOf<E extends Entry>(entry: E, field: keyof E & string): Source {
  return entry.sources[field] ?? entry.source
}

export function valueOf(entry: Entry, field: string): unknown {
  return (entry as unknown as Record<string, unknown>)[field]
}

/** A fight copies the same condition at every blow. */
const hashes = new WeakMap<Entry, string>()

export function copyOf<E extends Entry>({ packId, entry }: Listed<E>): Copy<E> {
  const hash = hashes.get(entry) ?? hashOf(entry)
  hashes.set(entry, hash)
  return { entry, origin: { packId, hash }, edited: [] }
}

export function customCopy<E extends Entry>(entry: E): Copy<E> {
  return { entry, origin: null, edited: [] }
}

/** The entry with one figure replaced, which from then on is the user's. */
export function withField<E extends Entry>(entry: E, field: string, value: unknown): E {
  if (sameData(valueOf(entry, field), value)) return entry
  return { ...entry, [field]: value, sources: { ...entry.sources, [field]: 'user' } }
}

export function editCopy<C extends Copy>(copy: C, field: string, value: unknown): C {
  const entry = withField(copy.entry, field, value)
  if (entry === copy.entry) return copy
  return { ...copy, entry, edited: [...new Set([...copy.edited, field])] }
}

/** A figure that a file states. Only a copy from a pack has edits to remember. */
export function withStated<C extends Copy>(copy: C, field: string, value: unknown): C {
  return copy.origin ? editCopy(copy, field, value) : { ...copy, entry: withField(copy.entry, field, value) }
}
