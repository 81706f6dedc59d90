import type { Translator } from '@/locales/translator'
import { headed, stack, type Block } from '@/print/layout/block'
import type { Color } from '@/print/layout/canvas'
import { field, FIELD_LEADING, FIELD_PADDING, linesOfField, type Field } from '@/print/layout/field'
import { isPlainText } from '@/print/layout/markdown'
import { text } from '@/print/layout/text'
import { STYLES } from '@/print/layout/theme'
import { ADDED_NOTES_FIELD, NOTES_FIELD } from '@/core/character/paper'
import { unescapeMarks } from '@/core/notes/plain-text'

const SIZE = 9.5
const SPARE_LINES = 6
const MOST_WRITTEN_LINES = 24

/**
 * The notes in a field, with room to add to them. A field cannot run on to another page, so notes too long
 * for one are shown as `printed`, over an empty field. So are those with a letter that a reader could lose,
 * and those with styles, links or pictures, which a field would flatten.
 */
export function notesField({ t }: Translator, notes: string, printed: Block, accent: Color): Block {
  const heightOf = (lines: number): number => (lines + SPARE_LINES) * SIZE * FIELD_LEADING + 2 * FIELD_PADDING
  const whole: Field = {
    name: NOTES_FIELD,
    label: t('character.notes'),
    value: unescapeMarks(notes),
    size: SIZE,
    multiline: true,
  }
  const added: Field = { ...whole, name: ADDED_NOTES_FIELD, label: t('pdf.addedNotes'), value: '' }
  return (width, fonts) => {
    const lines = linesOfField(whole, width, fonts).length
    const isDrawable = notes.split(/\s/).every((word) => word === '' || fonts.faces.regular.covers(word))
    const block =
      lines <= MOST_WRITTEN_LINES && isDrawable && isPlainText(notes)
        ? field(whole, heightOf(lines), accent)
        : stack(
            [
              printed,
              headed(text(added.label, STYLES.label, { leading: 1.8 }), field(added, heightOf(1), accent)),
            ],
            4,
          )
    return block(width, fonts)
  }
}
