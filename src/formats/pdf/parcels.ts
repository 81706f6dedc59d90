import { encodeToBase64, PDFRawStream, type PDFDict } from 'pdf-lib'
import { readEnvelope, type Envelope } from '@/formats/matricule/envelope'
import { FILE_EXTENSION } from '@/formats/matricule/extension'
import { parseJson } from '@/formats/bytes/json'
import { refuseOversized } from '@/formats/limits'
import { at, contentsOf, damaged, descend, listOf, storedBytesOf, textOf } from './objects'

export interface Attachment {
  stream: PDFRawStream
  /** The same data as the pages carry it. None if they refer to this very file, or carry nothing. */
  parcels: unknown[]
}

function attachmentIn(file: unknown): Attachment[] {
  const stream = at(at(file, 'EF'), 'F') ?? at(at(file, 'EF'), 'UF')
  if (!(stream instanceof PDFRawStream)) return []
  const name = textOf(at(file, 'UF') ?? at(file, 'F'))
  return name?.endsWith(`.${FILE_EXTENSION}`) ? [{ stream, parcels: listOf(at(file, 'Parcels')) }] : []
}

/** The `.matricule` files that the document lists. */
export function attachmentsOf(catalogue: PDFDict): Attachment[] {
  const nodes = descend([at(at(catalogue, 'Names'), 'EmbeddedFiles')])
  return [...nodes.keys()].flatMap((node) => listOf(at(node, 'Names'))).flatMap(attachmentIn)
}

/** Listed or not: pdfunite copies the attachment of every file that it merges, and lists one. */
export function allAttachmentsOf({ context }: PDFDict): Attachment[] {
  return context.enumerateIndirectObjects().flatMap(([, object]) => attachmentIn(object))
}

/** Reads the data of one PDF, which together may be no larger than one file. */
export class ParcelReader {
  private unpacked = 0
  private readonly records = new Map<unknown, unknown>()

  async file(stream: unknown): Promise<Envelope> {
    return readEnvelope(await this.contents(stream))
  }

  /** A parcel is a file, with the records that it shares with others and the portrait that the page draws. */
  async parcel(parcel: PDFDict): Promise<Envelope> {
    const envelope = await this.file(at(parcel, 'File'))
    for (const stream of listOf(at(parcel, 'Records'))) {
      if (!this.records.has(stream))
        this.records.set(stream, await parseJson(new TextDecoder().decode(await this.contents(stream))))
      envelope.records.push(this.records.get(stream))
    }
    const picture = at(parcel, 'Portrait')
    if (picture instanceof PDFRawStream) {
      const data = { mime: 'image/jpeg', base64: encodeToBase64(storedBytesOf(picture)) }
      envelope.records.push({ id: textOf(at(parcel, 'PortraitId')), type: 'portrait', data })
    }
    return envelope
  }

  private async contents(stream: unknown): Promise<Uint8Array> {
    if (!(stream instanceof PDFRawStream)) throw damaged()
    const bytes = await contentsOf(stream)
    refuseOversized((this.unpacked += bytes.length))
    return bytes
  }
}
