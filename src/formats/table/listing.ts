import type { Label } from '@/core/i18n/message'
import type { Cell } from './spreadsheet/grid'

export const CHARACTERS = 'character'
/** The key of a column that says which kind each row is. */
export const KIND_KEY = 'entryKind'

/** One thing that a table can say of a record. */
export interface Column {
  key: string
  /** The heading that an export writes. */
  label: Label
  /** Every way to head it. A unit in brackets may be left out. */
  headings: readonly string[]
  /** Vague headings, such as "Type", which it takes only if their cells fit. */
  vague?: readonly string[]
  /** Whether a cell looks like one of its values. */
  fits?(cell: Cell): boolean
  /** Its cells are free text, in which "None" is a word like any other. */
  isText?: boolean
  unit?: string
  /** Its values, if they are few. */
  choices?: readonly { value: string; label: Label }[]
  /** Several of a table's columns and rows can feed it. */
  joins?: 'list' | 'prose'
  /** The kinds of entry that its cells name. */
  names?: readonly string[]
  /** A column may be headed by one of those names, and hold this for it. */
  counts?: 'level' | 'quantity' | 'tick'
  /** Those headings. */
  members?: readonly string[]
  /** A row with no name can give it for the record above. */
  continues?: boolean
  /** A figure of an item, which a catalogue table could have too. */
  detail?: boolean
  /** A figure of an entry, which a roster could have too. */
  inRosters?: boolean
  /** Any list of names could have it. */
  common?: boolean
  /** Left out of the blank table. */
  rare?: boolean
}

/** What a table can list: characters, or one kind of entry. */
export interface Listing {
  kind: string
  label: Label
  /** What one of them is called, which may head the names or title a sheet. */
  words: readonly string[]
  columns: readonly Column[]
  /** Whether the catalogue has one of that name. */
  has(name: string): boolean
}

export function listingOf(listings: readonly Listing[], kind: string): Listing {
  const found = listings.find((it) => it.kind === kind)
  if (!found) throw new Error(`Nothing lists ${kind}`)
  return found
}
