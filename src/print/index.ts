import { PDFDocument } from 'pdf-lib'
import type { Dossier } from '@/formats/dossier'
import { loadGameMessages, translatorFor } from '@/locales/translator'
import { msg, type Message } from '@/rules/core/message'
import { loadPrinter } from './games'
import { Fonts } from './layout/fonts'
import { addChapter } from './layout/pages'
import type { Printed, PrintOptions, ReadFont } from './options'
import { embedPortrait } from './portrait'

const APP_NAME = 'Matricule'
const MAX_NAMED_CHARACTERS = 30

function substitutionWarning(characters: string[]): Message {
  const named = characters.slice(0, MAX_NAMED_CHARACTERS)
  if (characters.length > named.length) named.push('…')
  return msg('print.warning.substituted', { count: characters.length, characters: named.join(' ') })
}

/** One PDF holding each character's sheet, each starting on a page of its own. */
export async function printSheets(
  dossiers: Dossier[],
  options: PrintOptions,
  readFont: ReadFont,
): Promise<Printed> {
  const translator = translatorFor(options.language)
  const nameOf = ({ character }: Dossier): string =>
    character.name.trim() || translator.t('character.unnamed')
  const pdf = await PDFDocument.create({ updateMetadata: false })
  const fonts = await Fonts.embed(pdf, readFont)
  const warnings: Message[] = []

  for (const dossier of dossiers) {
    const { game } = dossier.character
    const [printer] = await Promise.all([loadPrinter(game), loadGameMessages(game)])
    const name = nameOf(dossier)
    const portrait = dossier.portrait && (await embedPortrait(pdf, dossier.portrait))
    if (dossier.portrait && !portrait) warnings.push(msg('print.warning.portrait', { name }))
    const character = options.gmNotes ? dossier.character : { ...dossier.character, gmNotes: '' }
    const chapter = printer.sheet({ dossier: { ...dossier, character }, translator, name, portrait })
    addChapter({ pdf, fonts, paper: options.paper, translator }, chapter)
  }
  if (fonts.substituted.size > 0) warnings.push(substitutionWarning([...fonts.substituted]))

  const title = translator.t('print.title', {
    count: dossiers.length,
    name: dossiers[0] ? nameOf(dossiers[0]) : '',
  })
  pdf.setTitle(title, { showInWindowTitleBar: true })
  pdf.setLanguage(translator.locale)
  pdf.setCreator(APP_NAME)
  pdf.setProducer(APP_NAME)
  // This runs off the main thread, so pausing for the event loop would only cost time.
  const bytes = await pdf.save({ objectsPerTick: Infinity })
  return { bytes, pages: pdf.getPageCount(), warnings }
}
