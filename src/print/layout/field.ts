import type { PDFDocument, PDFPage } from 'pdf-lib'
import { drawing, type Block } from './block'
import type { Color, Rect } from './canvas'
import type { Fonts } from './fonts'
import { INK, tint } from './theme'
import { wrap, type Line } from './wrap'

/** A text that can be changed in a PDF reader. Two of one name are one field, shown twice. */
export interface Field {
  name: string
  /** Its tooltip, and what a screen reader calls it. */
  label: string
  value: string
  /** Of its text, in points. */
  size: number
  multiline?: boolean
}

export interface PlacedField extends Field {
  page: PDFPage
  area: Rect
}

/** Between a field's edge and its text. */
export const FIELD_PADDING = 2
/** The font's own line height, which is the widest that a reader uses when it redraws a field. */
export const FIELD_LEADING = 1.43

const placed = new WeakMap<PDFDocument, PlacedField[]>()

/** The fields drawn so far, in the order in which Tab goes through them. */
export function fieldsPlacedIn(pdf: PDFDocument): readonly PlacedField[] {
  return placed.get(pdf) ?? []
}

export function linesOfField({ value, size }: Field, width: number, fonts: Fonts): readonly Line[] {
  return wrap([[value, { size, color: INK }]], width - 2 * FIELD_PADDING, fonts)
}

/** Draws the field's frame. The field itself is added once the pages are done. */
export function field(spec: Field, height: number, accent: Color): Block {
  return drawing(height, (canvas, area) => {
    const { page } = canvas
    canvas.rect(area, { fill: tint(accent, 0.07), stroke: accent, weight: 0.5 })
    placed.set(page.doc, [...fieldsPlacedIn(page.doc), { ...spec, page, area }])
  })
}
