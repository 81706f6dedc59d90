import { PDFDocument, PDFName, PDFObjectCopier } from 'pdf-lib'

/**
 * The pages of these files in one, with no form. A file may come with the indices of its pages to keep.
 * `attached` gives the files whose attachment is copied: only the first is listed, as pdfunite does.
 */
export async function merged(files, { attached = [] } = {}) {
  const pdf = await PDFDocument.create()
  const load = (bytes) => PDFDocument.load(new Uint8Array(bytes))
  for (const file of files) {
    const [bytes, indices] = Array.isArray(file) ? file : [file]
    const source = await load(bytes)
    // pdf-lib would follow this link, and copy each widget's page a second time.
    for (const [, object] of source.context.enumerateIndirectObjects()) object.delete?.(PDFName.of('P'))
    for (const page of await pdf.copyPages(source, indices ?? source.getPageIndices())) pdf.addPage(page)
  }
  for (const bytes of attached.toReversed()) {
    const { context, catalog } = await load(bytes)
    const names = PDFObjectCopier.for(context, pdf.context).copy(catalog.lookup(PDFName.of('Names')))
    pdf.catalog.set(PDFName.of('Names'), names)
  }
  return pdf.save()
}
