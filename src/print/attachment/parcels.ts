import { PDFName, PDFString, type PDFDocument, type PDFPage, type PDFRef } from 'pdf-lib'
import type { Dossier } from '@/formats/dossier'
import { headerFor } from '@/formats/matricule/envelope'
import { refuseOversized } from '@/formats/limits'
import { PAGE_DATA } from '@/formats/pdf/pages'
import type { Finishing } from '@/print/finish'
import { remembered } from '@/print/layout/memo'
import { shownOn } from '@/print/layout/shown'
import { addStream, keepPacking } from '@/print/layout/stream'
import { ofType } from '@/core/records/records'
import { recordsOf } from './records'

export function embedJson(pdf: PDFDocument, json: string): PDFRef {
  const bytes = new TextEncoder().encode(json)
  refuseOversized(bytes.length)
  const entries = { Type: 'EmbeddedFile', Subtype: 'application/json', Params: { Size: bytes.length } }
  return addStream(pdf, bytes, 'usual', entries)
}

/** Merging keeps the pages and what they refer to, but at most one document's attachment. */
export function carry({ doc, node }: PDFPage, parcels: PDFRef[]): void {
  // The standard asks for a date. A fixed one lets the same sheet always make the same file.
  const LastModified = PDFString.of('D:2000')
  node.set(PDFName.of('LastModified'), LastModified)
  node.set(PDFName.of('PieceInfo'), doc.context.obj({ [PAGE_DATA]: { LastModified, Private: parcels } }))
}

/** One character's records. Those that others have too, and a JPEG that the page draws, are not stored again. */
async function parcelOf(
  { pdf, pictures, illustrations }: Finishing,
  dossier: Dossier,
  shared: Map<string, PDFRef>,
): Promise<PDFRef> {
  const records = illustrations.carriedWith(recordsOf([dossier]))
  const [portrait] = ofType(records, 'portrait')
  const picture = portrait?.data.mime === 'image/jpeg' ? await pictures.get(portrait.data) : null
  const file = { ...headerFor('characters'), records: ofType(records, 'character') }
  const others = records
    .filter((it) => it.type !== 'character' && !(picture && it === portrait))
    .map((it) => JSON.stringify(it))
  return pdf.context.register(
    pdf.context.obj({
      File: embedJson(pdf, JSON.stringify(file)),
      Records: others.map((json) => remembered(shared, json, () => embedJson(pdf, json))),
      ...(portrait && picture && { Portrait: picture.ref, PortraitId: PDFString.of(portrait.id) }),
    }),
  )
}

/**
 * Gives each page the data of those that it shows, and of nobody else, since it may be taken out and handed to a
 * player. With one character or a fight, that is `attached`. Gives the parcels that it had to make apart from it.
 */
export async function addParcels(finishing: Finishing, attached: PDFRef): Promise<PDFRef[]> {
  const { pdf, stored, battle, hasMissions } = finishing
  if (battle || (stored.length === 1 && !hasMissions)) {
    const parcel = pdf.context.register(pdf.context.obj({ File: attached }))
    for (const page of pdf.getPages()) carry(page, [parcel])
    return []
  }
  const shared = new Map<string, PDFRef>()
  const parcels = new Map<string, PDFRef>()
  for (const dossier of stored) {
    parcels.set(dossier.id, await parcelOf(finishing, dossier, shared))
    await keepPacking(pdf)
  }
  for (const page of pdf.getPages())
    carry(
      page,
      shownOn(page).flatMap((id) => parcels.get(id) ?? []),
    )
  return [...parcels.values()]
}
