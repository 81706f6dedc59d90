import type { NumberRange } from '@/core/catalogue/fields'
import type { Label } from '@/core/i18n/message'

/** What is known of a figure that comes back on a fillable sheet, besides its new value. */
export interface Filling {
  printed: number
  /** The same each time that one printed sheet is read, so that nothing is counted twice. */
  stamp: string
  /** A day, as in 2552-08-30. */
  date: string
}

/** A figure that changes in play, and is a form field on a fillable sheet. */
export interface PaperField<Sheet = unknown> {
  /** Made of ids, never of a user's text. Sheets already printed rely on it, so it never changes. */
  name: string
  label: Label
  value: number
  range: NumberRange
  set(sheet: Sheet, value: number, filling: Filling): Sheet
}

/** What a game tells of its sheets on paper. */
export interface PaperRules<Sheet, Rules> {
  /** The kinds of entry that a sheet lists even when the character owns none of them. */
  listedKinds: readonly string[]
  fields(sheet: Sheet, rules: Rules): PaperField<Sheet>[]
}

/** In every game: the field that holds the notes, and the one that adds to notes too long for it. */
export const NOTES_FIELD = 'notes'
export const ADDED_NOTES_FIELD = 'addedNotes'

/** What the notes gain, less the first lines if an earlier reading of the same sheet brought them. */
export function withAddedNotes(notes: string, added: string): string {
  const known = new Set(notes.split('\n').map((line) => line.trim()))
  const lines = added.split('\n')
  const firstNew = lines.findIndex((line) => line.trim() !== '' && !known.has(line.trim()))
  if (firstNew < 0) return notes
  return [notes.trimEnd(), lines.slice(firstNew).join('\n').trim()].filter(Boolean).join('\n')
}
