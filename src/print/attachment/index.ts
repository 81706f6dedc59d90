import {
  PDFDict,
  PDFHexString,
  PDFName,
  PDFString,
  type PDFDocument,
  type PDFPage,
  type PDFRef,
} from 'pdf-lib'
import { FILE_EXTENSION, headerFor } from '@/formats/envelope'
import { refuseOversized } from '@/formats/limits'
import { PAGE_DATA } from '@/formats/pdf-pages'
import type { Finishing } from '@/print/finish'
import { printedFormOf } from '@/print/forms'
import { battleRecords, recordsOf } from './records'

const FILE_NAME = `characters.${FILE_EXTENSION}`

/** The platform's own is several times faster than pdf-lib's. */
async function deflated(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const packed = new Blob([bytes]).stream().pipeThrough(new CompressionStream('deflate'))
  return new Uint8Array(await new Response(packed).arrayBuffer())
}

async function embedJson({ context }: PDFDocument, json: string): Promise<PDFRef> {
  const bytes = new TextEncoder().encode(json)
  refuseOversized(bytes.length)
  const stream = context.stream(await deflated(bytes), {
    Type: 'EmbeddedFile',
    Subtype: 'application/json',
    Filter: 'FlateDecode',
    Params: { Size: bytes.length },
  })
  return context.register(stream)
}

/** Merging keeps the pages and what they refer to, but at most one document's attachment. */
function carry({ doc, node }: PDFPage, parcels: PDFRef[]): void {
  // The standard asks for a date. A fixed one lets the same sheet always make the same file.
  const LastModified = PDFString.of('D:2000')
  node.set(PDFName.of('LastModified'), LastModified)
  node.set(PDFName.of('PieceInfo'), doc.context.obj({ [PAGE_DATA]: { LastModified, Private: parcels } }))
}

/** Attaches the characters as an ordinary `.matricule` file, which any PDF reader can also save apart. */
export async function attachCharacters(finishing: Finishing): Promise<void> {
  const { pdf, stored, battle, translator } = finishing
  const records = battle ? battleRecords(battle) : recordsOf(stored)
  if (records.length === 0) return pdf.getPages().forEach((page) => carry(page, []))
  const { context, catalog } = pdf
  const file = { ...headerFor('characters'), form: printedFormOf(finishing), records }
  const stream = await embedJson(pdf, JSON.stringify(file))
  if (battle || stored.length === 1) {
    const parcel = context.register(context.obj({ File: stream }))
    for (const page of pdf.getPages()) carry(page, [parcel])
  }
  const specification = context.register(
    context.obj({
      Type: 'Filespec',
      F: PDFString.of(FILE_NAME),
      UF: PDFHexString.fromText(FILE_NAME),
      Desc: PDFHexString.fromText(translator.t('pdf.attachment')),
      AFRelationship: 'Source',
      EF: { F: stream },
    }),
  )
  const names = catalog.lookupMaybe(PDFName.of('Names'), PDFDict) ?? context.obj({})
  names.set(PDFName.of('EmbeddedFiles'), context.obj({ Names: [PDFString.of(FILE_NAME), specification] }))
  catalog.set(PDFName.of('Names'), names)
  catalog.set(PDFName.of('AF'), context.obj([specification]))
}
