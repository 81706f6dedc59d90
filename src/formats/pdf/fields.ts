import { PDFDict, PDFName, PDFRawStream } from 'pdf-lib'
import { MAX_PDF_TEXT_BYTES } from '@/formats/limits'
import { tidy } from './form'
import { at, contentsOf, damaged, decoded, descend, listOf, textOf } from './objects'
import { annotationsOf, type Page } from './pages'

const MOST_ANCESTORS = 16
/** What qpdf adds to a name that a merged file already has. */
const RENAMING = /(\+\d+)+$/

/** The objects that say what each field holds, by name. */
export type Fields = Map<string, Holders>

interface Holders {
  /** Those that give the pages their text. */
  shown: PDFDict[]
  /** Copies that a reader may have left behind, or changed alone. */
  others: PDFDict[]
}

/** A widget, then the fields that it inherits from. */
function lineageOf(node: unknown, parentOf: (node: PDFDict) => unknown): PDFDict[] {
  const lineage: PDFDict[] = []
  for (let it = node; it instanceof PDFDict && lineage.length < MOST_ANCESTORS; it = parentOf(it))
    lineage.push(it)
  return lineage
}

/**
 * The fields of these pages, found through their widgets, since a reader may detach those from the form and a merged
 * form mixes several sheets. With `catalogue`, its form is known to be theirs and is read too.
 */
export function fieldsOn(pages: readonly Page[], catalogue?: PDFDict): Fields {
  const fields: Fields = new Map()
  const listed = descend(listOf(at(at(catalogue, 'AcroForm'), 'Fields')))

  function add(node: unknown, isShown: boolean): void {
    const lineage = lineageOf(node, (it) => at(it, 'Parent') ?? listed.get(it))
    const named = lineage.findIndex((it) => at(it, 'T'))
    const name = textOf(at(lineage[named], 'T'))?.replace(RENAMING, '')
    if (name === undefined) return
    const holders = fields.get(name) ?? { shown: [], others: [] }
    const valued = lineage.slice(0, named + 1).filter((it) => at(it, 'V'))
    if (isShown) holders.shown.push(...valued.splice(0, 1))
    holders.others.push(...valued)
    fields.set(name, holders)
  }

  for (const annotation of pages.flatMap(annotationsOf))
    if (at(annotation, 'Subtype') === PDFName.of('Widget')) add(annotation, true)
  for (const node of listed.keys()) add(node, false)
  return fields
}

/**
 * What the fields that were printed with these texts hold now. One shown in two places may hold two texts.
 * A copy that is on no page counts only if the pages show nothing new.
 */
export async function valuesOf(
  fields: Fields,
  printed: readonly { name: string; value: string }[],
): Promise<Map<string, string[]>> {
  let budget = MAX_PDF_TEXT_BYTES
  async function textsOf(holders: PDFDict[]): Promise<string[]> {
    const texts: string[] = []
    for (const holder of new Set(holders)) {
      const value = at(holder, 'V')
      const text =
        value instanceof PDFRawStream ? decoded(await contentsOf(value, MAX_PDF_TEXT_BYTES)) : textOf(value)
      if ((budget -= text?.length ?? 0) < 0) throw damaged()
      if (text !== undefined) texts.push(text)
    }
    return texts
  }

  const values = new Map<string, string[]>()
  for (const { name, value } of printed) {
    const holders = fields.get(name)
    if (!holders) continue
    const shown = await textsOf(holders.shown)
    const isNew = shown.some((text) => tidy(text) !== tidy(value))
    values.set(name, isNew ? shown : await textsOf([...holders.shown, ...holders.others]))
  }
  return values
}
