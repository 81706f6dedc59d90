import { PDFDocument } from 'pdf-lib'
import { PDF_MAKER } from '@/formats/pdf/objects'
import { loadLaterMessages, translatorFor } from '@/locales/translator'
import { firstFew, msg, type Message } from '@/core/i18n/message'
import { Fonts } from './layout/fonts'
import type { Press } from './layout/pages'
import { packed } from './layout/stream'
import type { Printed, PrintOptions, ReadFont } from './options'

const MAX_NAMED_CHARACTERS = 30

function substitutionWarning(characters: string[]): Message {
  const named = firstFew(characters, MAX_NAMED_CHARACTERS)
  return msg('print.warning.substituted', { count: characters.length, characters: named.join(' ') })
}

/** A document with its fonts and no page yet. */
export async function startDocument(
  { language, paper, ink = 'colour', letters }: PrintOptions,
  readFont: ReadFont,
): Promise<Press> {
  const [pdf] = await Promise.all([PDFDocument.create({ updateMetadata: false }), loadLaterMessages()])
  return {
    pdf,
    fonts: await Fonts.embed(pdf, readFont, letters),
    paper,
    ink,
    translator: translatorFor(language),
  }
}

export async function saveDocument(
  { pdf, fonts, translator }: Press,
  title: string,
  warnings: Message[] = [],
): Promise<Printed> {
  const substitutions = fonts.substituted.size > 0 ? [substitutionWarning([...fonts.substituted])] : []
  pdf.setTitle(title, { showInWindowTitleBar: true })
  pdf.setLanguage(translator.locale)
  pdf.setCreator(PDF_MAKER)
  pdf.setProducer(PDF_MAKER)
  await packed(pdf)
  // This runs off the main thread, so pausing for the event loop would only cost time.
  // Left to itself, pdf-lib would redraw form fields in a font that has no Cyrillic.
  const bytes = await pdf.save({ objectsPerTick: Infinity, updateFieldAppearances: false })
  return { bytes, pages: pdf.getPageCount(), warnings: [...warnings, ...substitutions] }
}
