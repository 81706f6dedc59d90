import type { Dossier } from '@/formats/dossier'
import { loadGameMessages, translatorFor, type Translator } from '@/locales/translator'
import { msg, Refusal, type Message } from '@/core/i18n/message'
import type { Portrait } from '@/core/records/records'
import { attachCharacters } from './attachment'
import { addBooklet, bookletName } from './booklet'
import { saveDocument, startDocument } from './document'
import { addForm } from './forms'
import {
  isFillable,
  layoutFor,
  loadPrinter,
  printsCharacters,
  type CampaignRequest,
  type Layout,
  type Pages,
  type SheetRequest,
} from './games'
import { roomOn } from './layout/columns'
import { remembered } from './layout/memo'
import { addChapter, type Chapter, type Press } from './layout/pages'
import type { Matter } from './matter'
import { nameOf } from './names'
import type { Printed, PrintedFile, PrintOptions, ReadFont } from './options'
import { embedPortrait } from './portrait'

/** The share of a batch's progress that goes to its portraits. */
const PORTRAITS_SHARE = 0.1

type OnProgress = (share: number) => void

async function rested(dossier: Dossier): Promise<Dossier> {
  const { character } = dossier
  const printer = await loadPrinter(character.game)
  return { ...dossier, character: { ...character, sheet: printer.rested(character.sheet) } }
}

function titleOf(layout: Layout, { setting, dossiers, fight }: Matter, translator: Translator): string {
  const { t, say } = translator
  const name = dossiers[0] ? nameOf(dossiers[0], translator) : ''
  if (layout.scope === 'character' && !layout.booklet)
    return t('print.title', { count: dossiers.length, name })
  const own = layout.scope === 'fight' && fight ? fight.name : setting.campaign.name
  const subject = layout.scope === 'character' ? bookletName(dossiers, translator) : own
  return [say(subject).trim(), say(layout.label)].filter(Boolean).join(' – ')
}

function addPages(press: Press, pages: Pages): void {
  if (typeof pages === 'function') pages(press)
  else addChapter(press, pages)
}

/** One PDF, in the layout that the options name. @internal */
export async function printDocument(
  matter: Matter,
  options: PrintOptions,
  readFont: ReadFont,
  onProgress?: OnProgress,
): Promise<Printed> {
  const { setting, fight, packs = [] } = matter
  const layout = await layoutFor(setting.game.id, options.layout)
  await loadGameMessages(setting.game.id)
  const offered = printsCharacters(layout) ? matter.dossiers : []
  // A backup may hold several games, and a layout draws only its own.
  const dossiers = offered.filter(({ character }) => character.game === setting.game.id)
  if (printsCharacters(layout) && dossiers.length === 0) throw new Refusal(msg('problem.noCharacter'))
  const printed = options.values === 'rested' ? await Promise.all(dossiers.map(rested)) : dossiers
  const fillable = options.fillable === true && isFillable(layout) && dossiers.length === 1

  const press = await startDocument(options, readFont)
  const { pdf, translator } = press
  const others = offered.length - dossiers.length
  const warnings: Message[] = others > 0 ? [msg('print.warning.otherGame', { count: others })] : []
  const shows = (section: string): boolean => !options.omit?.includes(section)
  const request: CampaignRequest = { translator, shows, setting, gmNotes: options.gmNotes === true }

  // A template's copies share one picture.
  const pictures = new Map<Portrait, ReturnType<typeof embedPortrait>>()

  async function requestFor(dossier: Dossier): Promise<SheetRequest> {
    const name = nameOf(dossier, translator)
    const wanted = shows('portrait') ? dossier.portrait : null
    const portrait = wanted && (await remembered(pictures, wanted, () => embedPortrait(pdf, wanted)))
    if (wanted && !portrait) warnings.push(msg('print.warning.portrait', { name }))
    return { translator, shows, dossier, name, portrait, fillable }
  }

  if (layout.scope === 'character') {
    const draw = await layout.load()
    let done = 0
    const chapterOf = async (dossier: Dossier): Promise<Chapter> => {
      onProgress?.(done++ / printed.length)
      return { ...draw(await requestFor(dossier), roomOn(press).height), characterIds: [dossier.id] }
    }
    if (layout.booklet) await addBooklet(press, printed, chapterOf)
    else for (const dossier of printed) addChapter(press, await chapterOf(dossier))
  } else if (layout.scope === 'batch') {
    const characters: SheetRequest[] = []
    for (const dossier of printed) {
      onProgress?.((PORTRAITS_SHARE * characters.length) / printed.length)
      characters.push(await requestFor(dossier))
    }
    press.onProgress = (share) => onProgress?.(PORTRAITS_SHARE + (1 - PORTRAITS_SHARE) * share)
    addPages(press, (await layout.load())({ ...request, characters }))
  } else if (layout.scope === 'fight') {
    if (!fight) throw new Refusal(msg('print.noFight'))
    addPages(press, (await layout.load())({ ...request, fight }))
  } else {
    addPages(press, (await layout.load())(request))
  }
  const battle = layout.scope === 'fight' && fight ? { setting, dossiers: matter.dossiers, fight } : undefined
  for (const finish of [addForm, attachCharacters])
    await finish({
      ...press,
      options,
      readFont,
      stored: dossiers,
      printed,
      battle,
      pictures,
      packs,
      fillable,
    })
  return saveDocument(press, titleOf(layout, matter, translator), warnings)
}

/** One PDF, or one for each character if they are fillable: fields are slow to build, and each goes to its player. */
export async function* printFiles(
  matter: Matter,
  options: PrintOptions,
  readFont: ReadFont,
  onProgress?: OnProgress,
): AsyncGenerator<PrintedFile> {
  const { setting, dossiers } = matter
  const translator = translatorFor(options.language)
  const layout = await layoutFor(setting.game.id, options.layout)
  if (!options.fillable || !isFillable(layout) || dossiers.length === 0) {
    yield { ...(await printDocument(matter, options, readFont, onProgress)), name: '' }
    return
  }
  for (const [index, dossier] of dossiers.entries()) {
    onProgress?.(index / dossiers.length)
    const printed = await printDocument(
      { ...matter, setting: dossier, dossiers: [dossier] },
      options,
      readFont,
    )
    yield { ...printed, name: nameOf(dossier, translator) }
  }
}
