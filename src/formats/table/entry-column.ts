import type { Entry } from '@/core/catalogue/entry'
import type { Label, Message } from '@/core/i18n/message'
import type { Language } from '@/core/i18n/text'
import type { Column } from './listing'
import type { Names } from './names'
import type { Row } from './rows'
import type { Cell } from './spreadsheet/grid'

export interface Writing {
  names: Names
  language: Language
}

export interface Reading {
  /** They include the rows of the same import, so that those can name one another in any order. */
  names: Names
  warn(cause: Message): void
}

/** A column of a table of entries, in a notation of the game's own. */
export interface EntryColumn<E extends Entry = Entry> extends Pick<Column, 'fits' | 'names' | 'inRosters'> {
  /** The name of a field, unless it has a label. */
  key: string
  label?: Label
  headings?: readonly string[]
  /** Several columns and rows can feed it. */
  isList?: boolean
  /** The fields that the cell sets, given the entry as the earlier columns leave it. A slip is a `Refusal`. */
  read(cell: Cell, entry: E, reading: Reading, row: Pick<Row, 'isEmpty'>): Partial<E>
  /** For a field that has no plain form. */
  write?(entry: E, writing: Writing): string
}
