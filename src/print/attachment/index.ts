import { PDFDict, PDFHexString, PDFName, PDFString } from 'pdf-lib'
import { headerFor } from '@/formats/matricule/envelope'
import { FILE_EXTENSION } from '@/formats/matricule/extension'
import type { Finishing } from '@/print/finish'
import { printedFormOf } from '@/print/forms'
import { addParcels, carry, embedJson } from './parcels'
import { battleRecords, recordsOf } from './records'

const FILE_NAME = `characters.${FILE_EXTENSION}`

/** Attaches the characters as an ordinary `.matricule` file, which any PDF reader can also save apart. */
export async function attachCharacters(finishing: Finishing): Promise<void> {
  const { pdf, stored, battle, translator, illustrations } = finishing
  const records = illustrations.carriedWith(battle ? battleRecords(battle) : recordsOf(stored))
  if (records.length === 0) return pdf.getPages().forEach((page) => carry(page, []))
  const { context, catalog } = pdf
  const file = { ...headerFor('characters'), form: printedFormOf(finishing), records }
  const stream = embedJson(pdf, JSON.stringify(file))
  const specification = context.register(
    context.obj({
      Type: 'Filespec',
      F: PDFString.of(FILE_NAME),
      UF: PDFHexString.fromText(FILE_NAME),
      Desc: PDFHexString.fromText(translator.t('pdf.attachment')),
      AFRelationship: 'Source',
      EF: { F: stream },
      Parcels: await addParcels(finishing, stream),
    }),
  )
  const names = catalog.lookupMaybe(PDFName.of('Names'), PDFDict) ?? context.obj({})
  names.set(PDFName.of('EmbeddedFiles'), context.obj({ Names: [PDFString.of(FILE_NAME), specification] }))
  catalog.set(PDFName.of('Names'), names)
  catalog.set(PDFName.of('AF'), context.obj([specification]))
}
