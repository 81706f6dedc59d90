import fc from 'fast-check'
import { PDFDocument, PDFName, PDFRawStream } from 'pdf-lib'
import { contentsOf } from '@/formats/pdf/objects'
import { attachmentsOf } from '@/formats/pdf/parcels'
import { damagedBytes, damagedJson } from './damage'

/** The file as pdf-lib rewrites it after `change`, with its objects in plain view. */
export async function rewritten(bytes, change) {
  const pdf = await PDFDocument.load(new Uint8Array(bytes), { updateMetadata: false })
  await change(pdf)
  return pdf.save({ useObjectStreams: false, updateFieldAppearances: false })
}

/** As the first release printed it, or as a reader that rebuilds the pages saves it. */
export const withBarePages = (bytes) =>
  rewritten(bytes, (pdf) => pdf.getPages().forEach(({ node }) => node.delete(PDFName.of('PieceInfo'))))

export const attachedText = async (bytes) => {
  const { catalog } = await PDFDocument.load(new Uint8Array(bytes))
  return Buffer.from(await contentsOf(attachmentsOf(catalog)[0].stream)).toString()
}

export const withAttached = (bytes, text) =>
  rewritten(bytes, ({ catalog, context }) =>
    context.assign(context.getObjectRef(attachmentsOf(catalog)[0].stream), context.stream(Buffer.from(text))),
  )

/** Most of a sheet is fonts, where damage does no harm: so also the same without them, and its data alone. */
export async function damagedPdf(file) {
  const text = await attachedText(file)
  const bare = await rewritten(await withAttached(file, 'DATA'), ({ context, catalog }) => {
    const [{ stream }] = attachmentsOf(catalog)
    for (const [ref, object] of context.enumerateIndirectObjects())
      if ((object instanceof PDFRawStream && object !== stream) || object.has?.(PDFName.of('W')))
        context.delete(ref)
  })
  const [head, tail] = Buffer.from(bare).toString('latin1').split('/Length 4\n>>\nstream\nDATA')
  const around = (data) =>
    Buffer.concat([
      Buffer.from(`${head}/Length ${data.length}\n>>\nstream\n`, 'latin1'),
      data,
      Buffer.from(tail, 'latin1'),
    ])
  const data = Buffer.from(text)
  return () => fc.oneof(damagedBytes(file), damagedBytes(around(data)), damagedJson(data).map(around))
}
