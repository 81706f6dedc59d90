import { PDFName } from 'pdf-lib'
import { msg, type Message } from '@/core/i18n/message'
import { at, infoOf, openPdf, PDF_MAKER } from './objects'
import { annotationsOf, boldFontOf, pagesOf } from './pages'
import { formsOf, printingsIn } from './printings'

/** Any other annotation is something that a reader has written, drawn or highlighted. */
const PRINTED: unknown[] = [PDFName.of('Link'), PDFName.of('Widget')]

/** Why printing over this PDF would lose something. Undefined if Matricule made it and nobody has added to it. */
export async function reasonToKeepPdf(bytes: Uint8Array): Promise<Message | undefined> {
  const catalogue = await openPdf(bytes)
  const forms = await formsOf(await printingsIn(catalogue), catalogue)
  if (forms.some(({ edits }) => edits.length > 0)) return msg('pdf.kept.typed')
  if (infoOf(catalogue, 'Creator') !== PDF_MAKER) return msg('pdf.kept.foreign')
  const pages = pagesOf(catalogue)
  if (pages.flatMap(annotationsOf).some((it) => !PRINTED.includes(at(it, 'Subtype'))))
    return msg('pdf.kept.comments')
  const isMerged = new Set(pages.map(boldFontOf)).size > 1
  const isFlattened = forms.some(({ missing }) => missing > 0)
  const isChanged = isMerged || isFlattened || infoOf(catalogue, 'Producer') !== PDF_MAKER
  return isChanged ? msg('pdf.kept.changed') : undefined
}
