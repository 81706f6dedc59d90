import * as z from 'zod'
import type { Game } from '@/core/game/game'
import { msg, type Label, type Message } from '@/core/i18n/message'
import { ADDED_NOTES_FIELD, NOTES_FIELD, withAddedNotes, type PaperField } from '@/core/character/paper'
import type { Character } from '@/core/character/character'
import type { Ruleset } from '@/core/explain/ruleset'
import { MAX_PROSE_LENGTH } from '@/core/i18n/text'
import { asTyped, withoutLinks } from '@/core/notes/links'
import { idSchema } from '@/core/data/zod'
import { readNumber } from '@/formats/table/number-text'
import { clip } from '@/formats/problems'
import { escapeMarks, retyped, unescapeMarks } from '@/core/notes/plain-text'

/** The hidden field that repeats the form's record, for readers that drop attachments as they save. */
export const RECORD_FIELD = 'matricule'
const MOST_FIELDS = 5000

/** What a fillable sheet was printed with. */
export const printedFormSchema = z.object({
  characterId: idSchema,
  /** Tells this printing from those of other states of the character. */
  stamp: z.string().regex(/^[a-z\d]{1,40}$/),
  fields: z.array(z.object({ name: z.string(), label: z.string(), value: z.string() })).max(MOST_FIELDS),
})
export type PrintedForm = z.infer<typeof printedFormSchema>

/** A field that no longer holds what was printed. */
interface Edit {
  name: string
  /** As printed, for a field that the character no longer has. */
  label: string
  printed: string
  /** More than one if the field is shown twice and a reader let the two differ. */
  typed: string[]
}

export interface ReturnedForm extends Omit<PrintedForm, 'fields'> {
  edits: Edit[]
  /** How many fields are gone, as when the sheet was flattened. */
  missing: number
}

export interface Filled {
  character: Character
  /** Each change that was made, in a few words. */
  taken: Message[]
  /** What could not be taken, and what had also changed here since printing. */
  notices: Message[]
}

/** Readers differ on line ends and on the spaces around a text. */
export const tidy = (text: string): string => text.replace(/\r\n?/g, '\n').trim()

export function returnedForm({ fields, ...form }: PrintedForm, values: Map<string, string[]>): ReturnedForm {
  const edits = fields.flatMap(({ name, label, value }): Edit[] => {
    const held = values.get(name)
    if (!held) return []
    const printed = tidy(value)
    const typed = [...new Set(held.length > 0 ? held.map(tidy) : [''])].filter((it) => it !== printed)
    return typed.length > 0 ? [{ name, label, printed, typed }] : []
  })
  return { ...form, edits, missing: fields.filter(({ name }) => !values.has(name)).length }
}

function refused(field: Label, typed: string[], cause: Message): Message {
  const [text = ''] = typed
  if (typed.length === 1 && text === '') return msg('pdf.field.emptied', { field })
  return msg('pdf.field.refused', { field, typed: typed.map(clip).join(' / '), cause })
}

function numberIn([text = '', other]: string[], { range }: PaperField): number | Message {
  if (other !== undefined) return msg('pdf.field.twoValues')
  // "+5" may be five, or five more.
  return /^\+\s*\d/.test(text) ? msg('pdf.field.relative') : readNumber(text, range)
}

/** A players' sheet has some links as their words. A line that comes back as it was printed keeps them. */
function withLinksKept(stored: string, typed: string): string {
  const lines = new Map(stored.split('\n').map((line) => [withoutLinks(line).trim(), line]))
  const kept = (line: string): string | undefined => (line.trim() === '' ? undefined : lines.get(line.trim()))
  return typed
    .split('\n')
    .map((line) => (kept(line)?.includes('[[') ? kept(line) : line))
    .join('\n')
}

function fillNotes(filled: Filled, { name, printed, typed }: Edit): void {
  const field = msg('character.notes')
  const stored = filled.character.notes
  const here = asTyped(stored)
  const text = typed.join('\n')
  const changedHere = tidy(here) !== printed
  const isAddition = name === ADDED_NOTES_FIELD || (changedHere && text.startsWith(printed))
  const returned = isAddition ? withAddedNotes(here, text.slice(printed.length)) : text
  if (tidy(returned) === tidy(here)) return
  const notes = isAddition
    ? stored.trimEnd() + escapeMarks(returned.slice(here.trimEnd().length))
    : retyped(stored, withLinksKept(unescapeMarks(stored), text))
  if (notes.length > MAX_PROSE_LENGTH)
    return void filled.notices.push(
      refused(field, typed, msg('pdf.field.tooLong', { max: MAX_PROSE_LENGTH })),
    )
  if (changedHere && !isAddition) filled.notices.push(msg('pdf.field.notesConflict'))
  filled.character = { ...filled.character, notes }
  filled.taken.push(msg('change.sentence', { what: field, verb: msg('change.edited') }))
}

/**
 * The character with what was typed on its sheet. A field left as printed changes nothing,
 * so whatever has happened to the character since then stays.
 */
export function fillIn(
  game: Game,
  rules: Ruleset,
  character: Character,
  { edits, stamp, missing }: ReturnedForm,
  date: string,
): Filled {
  const filled: Filled = { character, taken: [], notices: [] }
  if (missing > 0) filled.notices.push(msg('pdf.flattened', { count: missing }))
  const fields = new Map(game.paper?.fields(character.sheet, rules).map((it) => [it.name, it]))

  function fillNumber(edit: Edit): void {
    const field = fields.get(edit.name)
    if (!field) return void filled.notices.push(refused(clip(edit.label), edit.typed, msg('pdf.field.gone')))
    const { label, value: here } = field
    const typed = numberIn(edit.typed, field)
    if (typeof typed !== 'number') return void filled.notices.push(refused(label, edit.typed, typed))
    const printed = /^-?\d{1,9}$/.test(edit.printed) ? Number(edit.printed) : here
    if (typed === printed || typed === here) return
    const sheet = field.set(filled.character.sheet, typed, { printed, stamp, date })
    if (sheet === filled.character.sheet) return
    if (here !== printed)
      filled.notices.push(msg('pdf.field.conflict', { field: label, printed, typed, here }))
    filled.character = { ...filled.character, sheet }
    filled.taken.push(msg('change.changed', { what: label, before: printed, after: typed }))
  }

  for (const edit of edits) {
    if (edit.name === NOTES_FIELD || edit.name === ADDED_NOTES_FIELD) fillNotes(filled, edit)
    else fillNumber(edit)
  }
  return filled
}
