import { msg, type Message } from '@/rules/core/message'
import { contentOf } from './pdf-file'
import { hasComments, infoOf, openPdf, PDF_MAKER } from './pdf-objects'

/** Why printing over this PDF would lose something. Undefined if Matricule made it and nobody has added to it. */
export async function reasonToKeepPdf(bytes: Uint8Array): Promise<Message | undefined> {
  const catalogue = await openPdf(bytes)
  const { form } = await contentOf(catalogue)
  if (form && form.edits.length > 0) return msg('pdf.kept.typed')
  if (infoOf(catalogue, 'Creator') !== PDF_MAKER) return msg('pdf.kept.foreign')
  if (hasComments(catalogue)) return msg('pdf.kept.comments')
  if (infoOf(catalogue, 'Producer') !== PDF_MAKER || form?.missing) return msg('pdf.kept.changed')
  return undefined
}
