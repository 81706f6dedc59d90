import { sumBy } from 'es-toolkit/math'
import type { PDFDict } from 'pdf-lib'
import { sameData } from '@/core/data/hash'
import { childOf } from '@/core/data/objects'
import { fold } from '@/core/i18n/text'
import type { Envelope } from '@/formats/matricule/envelope'
import { parseJson } from '@/formats/bytes/json'
import { fieldsOn, valuesOf, type Fields } from './fields'
import { printedFormSchema, RECORD_FIELD, returnedForm, type PrintedForm, type ReturnedForm } from './form'
import { at } from './objects'
import { boldFontOf, boldTextOf, isInOurTypeface, pagesOf, parcelsOn, type Page } from './pages'
import { allAttachmentsOf, attachmentsOf, ParcelReader, type Attachment } from './parcels'
import { parseAt } from '@/formats/problems'

/** Pages that were printed together, with what is left of their data. A merged PDF has several. */
export interface Printing {
  pages: Page[]
  envelope?: Envelope
  form?: PrintedForm
}

const checkedForm = (form: unknown): PrintedForm | undefined =>
  form === undefined ? undefined : parseAt(printedFormSchema, { form }, ['form'])

const printingOf = (envelope: Envelope, pages: Page[] = []): Printing => ({
  pages,
  envelope,
  form: checkedForm(envelope.form),
})

async function hiddenFormIn(fields: Fields): Promise<PrintedForm | undefined> {
  const [text] = (await valuesOf(fields, [{ name: RECORD_FIELD, value: '' }])).get(RECORD_FIELD) ?? []
  return checkedForm(text?.startsWith('{') ? await parseJson(text) : undefined)
}

function append<Key>(groups: Map<Key, Page[]>, key: Key, page: Page): void {
  const group = groups.get(key)
  if (group) group.push(page)
  else groups.set(key, [page])
}

/** Our pages that carry no data, as the first release printed them or as a reader has rebuilt them, by document. */
function bareDocumentsIn(pages: readonly Page[]): Page[][] {
  const documents = new Map<unknown, Page[]>()
  let lastStart: Page | undefined
  for (const page of pages.filter((it) => !parcelsOn(it))) {
    // Where the fonts no longer tell, a fillable sheet starts at its hidden field.
    if (fieldsOn([page]).has(RECORD_FIELD)) lastStart = page
    if (page === lastStart || isInOurTypeface(page)) append(documents, boldFontOf(page) ?? lastStart, page)
  }
  return [...documents.values()]
}

const squeezed = (text: string): string => fold(text).replace(/\s/g, '')

/** How often the text names the file's characters. */
function mentions(text: string, { records }: Envelope): number {
  const characters = records.filter((it) => childOf(it, 'type') === 'character')
  const names = characters.map((it) => squeezed(String(childOf(childOf(it, 'data'), 'name'))))
  return sumBy(names, (name) => (name ? text.split(name).length - 1 : 0))
}

/**
 * Nothing links bare pages to their attachment, so each attachment goes to the document that names its characters
 * most, and to any copy of that document. One that fits none stands alone.
 */
async function withAttachments(bare: Printing[], attached: Printing[]): Promise<Printing[]> {
  const texts: string[] = []
  for (const { pages } of bare.length > 1 && attached.length > 0 ? bare : [])
    texts.push(squeezed((await Promise.all(pages.map(boldTextOf))).join('')))
  const pairs = attached.flatMap((file) =>
    bare.flatMap(({ form }, index) => {
      if (form && !sameData(form, file.form)) return []
      return {
        file,
        index,
        fit: form ? Number.MAX_VALUE : mentions(texts[index] ?? '', file.envelope as Envelope),
      }
    }),
  )
  const unused = new Set(attached)
  const files = new Map<unknown, Printing>()
  for (const { file, index } of pairs.sort((a, b) => b.fit - a.fit))
    if (!files.has(index) && unused.delete(file)) files.set(index, file)
  const fileOf = (index: number): Printing | undefined =>
    files.get(index) ??
    (texts[index] && !bare[index]?.form ? files.get(texts.indexOf(texts[index])) : undefined)
  return [...bare.map((it, index) => ({ ...it, ...fileOf(index), pages: it.pages })), ...unused]
}

/** Everything of ours that the PDF holds, in the order of its pages. */
export async function printingsIn(catalogue: PDFDict): Promise<Printing[]> {
  const pages = pagesOf(catalogue)
  const reader = new ParcelReader()
  const carried = new Map<unknown, Page[]>()
  for (const page of pages) for (const parcel of parcelsOn(page) ?? []) append(carried, parcel, page)
  const listed = attachmentsOf(catalogue)
  const carriedFiles = new Set([...carried.keys()].map((parcel) => at(parcel, 'File')))
  const isLoose = ({ stream, parcels }: Attachment): boolean =>
    !carriedFiles.has(stream) && !parcels.some((it) => carried.has(it))
  const loose = new Set(listed.filter(isLoose).map(({ stream }) => stream))

  const printings: Printing[] = []
  // With all its pages, a document is read from its attachment. With some, only who is on them comes back.
  for (const { stream, parcels } of listed) {
    if (parcels.length === 0 || !parcels.every((it) => carried.has(it))) continue
    const own = new Set(parcels.flatMap((it) => carried.get(it) ?? []))
    printings.push(printingOf(await reader.file(stream), [...own]))
    for (const parcel of parcels) carried.delete(parcel)
  }
  for (const [parcel, own] of carried) printings.push(printingOf(await reader.parcel(parcel as PDFDict), own))

  const documents = bareDocumentsIn(pages)
  if (printings.length + documents.length === 0) documents.push(pages.filter((it) => !parcelsOn(it)))
  const isAlone = printings.length === 0 && documents.length === 1
  const bare: Printing[] = []
  for (const own of documents)
    bare.push({ pages: own, form: await hiddenFormIn(fieldsOn(own, isAlone ? catalogue : undefined)) })
  if (bare.length > loose.size)
    for (const it of allAttachmentsOf(catalogue))
      if (it.parcels.length === 0 && isLoose(it)) loose.add(it.stream)
  const attached: Printing[] = []
  for (const stream of loose) attached.push(printingOf(await reader.file(stream)))

  const start = ({ pages: [first] }: Printing): number => first?.number ?? pages.length + 1
  return [...printings, ...(await withAttachments(bare, attached))].sort((a, b) => start(a) - start(b))
}

/** What was typed in each fillable sheet. A sheet that is there twice, or in pieces, is read as one. */
export async function formsOf(printings: readonly Printing[], catalogue: PDFDict): Promise<ReturnedForm[]> {
  const sheets = new Map<string, { form: PrintedForm; pages: Page[] }>()
  for (const { form, pages } of printings) {
    const key = JSON.stringify(form)
    if (form) sheets.set(key, { form, pages: [...(sheets.get(key)?.pages ?? []), ...pages] })
  }
  const forms: ReturnedForm[] = []
  for (const { form, pages } of sheets.values()) {
    const fields = fieldsOn(pages, printings.length === 1 ? catalogue : undefined)
    forms.push(returnedForm(form, await valuesOf(fields, form.fields)))
  }
  return forms
}
