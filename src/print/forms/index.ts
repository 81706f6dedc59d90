import fontkit from '@pdf-lib/fontkit'
import { PDFHexString, PDFName, PDFString, type PDFFont, type PDFRef } from 'pdf-lib'
import { RECORD_FIELD, type PrintedForm } from '@/formats/pdf/form'
import type { Finishing } from '@/print/finish'
import {
  FIELD_LEADING,
  FIELD_PADDING,
  fieldsPlacedIn,
  linesOfField,
  type PlacedField,
} from '@/print/layout/field'
import { NO_SUBSTITUTIONS } from '@/print/layout/fonts'
import { INK } from '@/print/layout/theme'
import { hashOf } from '@/core/data/hash'
import { groupedBy } from '@/core/data/objects'

const FONT_NAME = 'SourceSans3-Regular'
const GREEK_MU = 0x3bc
const CAP_HEIGHT = 0.66
const FIELD_FLAGS = { readOnly: 1, multiline: 1 << 12, noSpellCheck: 1 << 22 }
const WIDGET_FLAGS = { hidden: 2, print: 4 }
const ALIGNMENT = { left: 0, centre: 1 }

const penOf = (size: number): string => `/${FONT_NAME} ${size} Tf ${INK.join(' ')} rg`

const byName = (fields: readonly PlacedField[]): Map<string, [PlacedField, ...PlacedField[]]> =>
  groupedBy(fields, ({ name }) => name)

/** What a returned sheet is compared with. Undefined unless the document has fields. */
export function printedFormOf({ pdf, stored: [dossier] }: Finishing): PrintedForm | undefined {
  const fields = [...byName(fieldsPlacedIn(pdf)).values()].map(([{ name, label, value }]) => ({
    name,
    label,
    value,
  }))
  if (!dossier || fields.length === 0) return undefined
  return { characterId: dossier.id, stamp: hashOf(dossier.character.sheet).slice(0, 16), fields }
}

/** What shows until a reader redraws the field. */
function appearanceOf({ pdf, fonts }: Finishing, font: PDFFont, placed: PlacedField): PDFRef {
  const { size, multiline, area } = placed
  const { width, height } = area
  const lines = linesOfField(placed, multiline ? width : Infinity, fonts).map((line, index) => {
    const x = multiline ? FIELD_PADDING : (width - line.width) / 2
    const y = multiline
      ? height - FIELD_PADDING - size * (1 + index * FIELD_LEADING)
      : (height - size * CAP_HEIGHT) / 2
    const glyphs = font.encodeText(line.fragments.map(({ text }) => text).join(''))
    return `1 0 0 1 ${x.toFixed(2)} ${y.toFixed(2)} Tm ${glyphs.toString()} Tj`
  })
  const stream = pdf.context.flateStream(`/Tx BMC q BT ${penOf(size)}\n${lines.join('\n')}\nET Q EMC`, {
    Type: 'XObject',
    Subtype: 'Form',
    BBox: [0, 0, width, height],
    Resources: { Font: { [FONT_NAME]: font.ref } },
  })
  return pdf.context.register(stream)
}

/** One field, with a widget wherever it is shown. pdf-lib's own fields take far longer to build. */
function addField(
  finishing: Finishing,
  font: PDFFont,
  places: [PlacedField, ...PlacedField[]],
  isHidden = false,
): PDFRef {
  const { context } = finishing.pdf
  const [{ name, label, value, multiline, size }] = places
  const ref = context.nextRef()
  const widgetOf = (placed: PlacedField): Record<string, unknown> => {
    const { x, y, width, height } = placed.area
    const top = placed.page.getHeight() - y
    return {
      Type: 'Annot',
      Subtype: 'Widget',
      P: placed.page.ref,
      TU: PDFHexString.fromText(label),
      Rect: [x, top - height, x + width, top],
      F: isHidden ? WIDGET_FLAGS.hidden : WIDGET_FLAGS.print,
      DA: PDFString.of(penOf(placed.size)),
      AP: { N: appearanceOf(finishing, font, isHidden ? { ...placed, value: '' } : placed) },
    }
  }
  const kids = places.map((placed) => {
    const widget =
      places.length === 1 ? ref : context.register(context.obj({ ...widgetOf(placed), Parent: ref }))
    placed.page.node.addAnnot(widget)
    return widget
  })
  const entries = {
    FT: 'Tx',
    T: PDFString.of(name),
    TU: PDFHexString.fromText(label),
    V: PDFHexString.fromText(value),
    // What a reader's "reset form" goes back to.
    DV: PDFHexString.fromText(value),
    DA: PDFString.of(penOf(size)),
    Q: multiline ? ALIGNMENT.left : ALIGNMENT.centre,
    Ff: isHidden ? FIELD_FLAGS.readOnly : multiline ? FIELD_FLAGS.multiline : FIELD_FLAGS.noSpellCheck,
  }
  context.assign(
    ref,
    context.obj({ ...entries, ...(places.length === 1 ? widgetOf(places[0]) : { Kids: kids }) }),
  )
  return ref
}

/** Turns the frames that the pages have drawn into form fields. */
export async function addForm(finishing: Finishing): Promise<void> {
  const { pdf, readFont } = finishing
  const form = printedFormOf(finishing)
  const [first] = fieldsPlacedIn(pdf)
  if (!form || !first) return
  // Whole, since a subset would lack the letters that are typed later.
  const bytes = await readFont('regular')
  const parsed = fontkit.create(bytes)
  // A glyph stands for the first character that asks for it, and this one is also the micro sign's.
  parsed.glyphForCodePoint(GREEK_MU)
  pdf.registerFontkit({ create: () => parsed })
  const font = await pdf.embedFont(bytes, {
    customName: FONT_NAME,
    features: NO_SUBSTITUTIONS,
  })
  const fields = [...byName(fieldsPlacedIn(pdf)).values()].map((places) => addField(finishing, font, places))
  const record: PlacedField = {
    ...first,
    name: RECORD_FIELD,
    label: '',
    value: JSON.stringify(form),
    area: { ...first.area, width: 0, height: 0 },
  }
  const acroForm = pdf.context.obj({
    Fields: [...fields, addField(finishing, font, [record], true)],
    DA: PDFString.of(penOf(first.size)),
    // Without this, a reader types in a font of its own and drops Cyrillic.
    DR: { Font: { [FONT_NAME]: font.ref } },
  })
  pdf.catalog.set(PDFName.of('AcroForm'), pdf.context.register(acroForm))
}
