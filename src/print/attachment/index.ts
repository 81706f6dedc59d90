import { PDFDict, PDFHexString, PDFName, PDFString } from 'pdf-lib'
import { FILE_EXTENSION, headerFor } from '@/formats/envelope'
import { refuseOversized } from '@/formats/limits'
import type { Finishing } from '@/print/finish'
import { printedFormOf } from '@/print/forms'
import { battleRecords, recordsOf } from './records'

const FILE_NAME = `characters.${FILE_EXTENSION}`

/** The platform's own is several times faster than pdf-lib's. */
async function deflated(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const packed = new Blob([bytes]).stream().pipeThrough(new CompressionStream('deflate'))
  return new Uint8Array(await new Response(packed).arrayBuffer())
}

/** Attaches the characters as an ordinary `.matricule` file, which any PDF reader can also save apart. */
export async function attachCharacters(finishing: Finishing): Promise<void> {
  const { pdf, stored, battle, translator } = finishing
  const records = battle ? battleRecords(battle) : recordsOf(stored)
  if (records.length === 0) return
  const { context, catalog } = pdf
  const file = { ...headerFor('characters'), form: printedFormOf(finishing), records }
  const bytes = new TextEncoder().encode(JSON.stringify(file))
  refuseOversized(bytes.length)
  const stream = context.stream(await deflated(bytes), {
    Type: 'EmbeddedFile',
    Subtype: 'application/json',
    Filter: 'FlateDecode',
    Params: { Size: bytes.length },
  })
  const specification = context.register(
    context.obj({
      Type: 'Filespec',
      F: PDFString.of(FILE_NAME),
      UF: PDFHexString.fromText(FILE_NAME),
      Desc: PDFHexString.fromText(translator.t('pdf.attachment')),
      AFRelationship: 'Source',
      EF: { F: context.register(stream) },
    }),
  )
  const names = catalog.lookupMaybe(PDFName.of('Names'), PDFDict) ?? context.obj({})
  names.set(PDFName.of('EmbeddedFiles'), context.obj({ Names: [PDFString.of(FILE_NAME), specification] }))
  catalog.set(PDFName.of('Names'), names)
  catalog.set(PDFName.of('AF'), context.obj([specification]))
}
