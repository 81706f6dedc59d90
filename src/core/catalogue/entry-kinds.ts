import type * as z from 'zod'
import type { Entry } from './entry'
import type { Text } from '@/core/i18n/text'

/** How people write a field in a spreadsheet, beyond its label and its plain value. */
interface Notation {
  headings?: readonly string[]
  /** Headings that it takes only if their cells fit. */
  vague?: readonly string[]
  /** The field that may follow it in its cell. */
  followedBy?: string
  /** A loss, written with or without its minus sign. */
  loss?: boolean
  /** A chance, which may be written as "8/20". */
  outOf?: number
  /** Other ways to write a choice, by its value. */
  spellings?: Record<string, readonly string[]>
}

/** A game's kinds of catalogue entry, in the order that the library lists them. */
export interface EntryKinds<E extends Entry = Entry> {
  schemas: Record<string, z.ZodObject>
  blank(kind: E['kind'], id: string, name: Text): E
  notations: Record<string, Notation>
  /** By kind: what else people call it. */
  words?: Record<string, readonly string[]>
  /** The fields by which a rule finds its entry, such as the skill of first aid. */
  roleFields?: readonly string[]
  /** What goes without saying in a spreadsheet row that gives these fields. */
  implied(kind: E['kind'], given: Record<string, unknown>): Record<string, unknown>
}
