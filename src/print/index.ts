import type { Dossier } from '@/formats/dossier'
import { loadGameMessages, translatorFor, type Translator } from '@/locales/translator'
import { reachedMissions, usualMission } from '@/core/campaign/mission-contents'
import { msg, Refusal, type Message } from '@/core/i18n/message'
import { CHARACTER_PROSE } from '@/core/notes/prose'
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
  showsMap,
  type CampaignRequest,
  type Layout,
  type SheetRequest,
} from './games'
import { sideIn } from './fight-figures'
import { Illustrations } from './illustrations'
import { roomOn } from './layout/columns'
import { remembered } from './layout/memo'
import { addChapter, addPages, type Chapter } from './layout/pages'
import { keepPacking } from './layout/stream'
import { addMapPage } from './map/page'
import type { Matter } from './matter'
import { addDossier } from './mission/dossier'
import { missionMatter, type MissionMatter, type MissionSource } from './mission/matter'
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
  const part =
    layout.scope === 'mission' ? usualMission(setting.campaign) : layout.scope === 'fight' ? fight : undefined
  const own = (part ?? setting.campaign).name
  const subject = layout.scope === 'character' ? bookletName(dossiers, translator) : own
  return [say(subject).trim(), say(layout.label)].filter(Boolean).join(' – ')
}

/** One PDF, in the layout that the options name. @internal */
export async function printDocument(
  matter: Matter,
  options: PrintOptions,
  readFont: ReadFont,
  onProgress?: OnProgress,
): Promise<Printed> {
  const { setting, fight, packs = [], records = [] } = matter
  const layout = await layoutFor(setting.game.id, options.layout)
  await loadGameMessages(setting.game.id)
  const offered = printsCharacters(layout) ? matter.dossiers : []
  // A backup may hold several games, and a layout draws only its own.
  const dossiers = offered.filter(({ character }) => character.game === setting.game.id)
  if (printsCharacters(layout) && dossiers.length === 0) throw new Refusal(msg('problem.noCharacter'))
  const asPrinted = async (dossier: Dossier): Promise<Dossier> =>
    options.values === 'rested' ? rested(dossier) : dossier
  const printed = await Promise.all(dossiers.map(asPrinted))
  const fillable = options.fillable === true && isFillable(layout) && dossiers.length === 1

  const press = await startDocument(options, readFont)
  const { pdf, translator } = press
  const others = offered.length - dossiers.length
  const warnings: Message[] = others > 0 ? [msg('print.warning.otherGame', { count: others })] : []
  const shows = (section: string): boolean => !options.omit?.includes(section)
  const request: CampaignRequest = { translator, shows, setting, gmNotes: options.gmNotes === true }

  // A template's copies share one picture.
  const pictures = new Map<Portrait, ReturnType<typeof embedPortrait>>()
  // A dossier shows a character twice, and warns once.
  const unreadable = new Set<string>()

  async function requestFor(dossier: Dossier): Promise<SheetRequest> {
    const name = nameOf(dossier, translator)
    const wanted = shows('portrait') ? dossier.portrait : null
    const portrait = wanted && (await remembered(pictures, wanted, () => embedPortrait(pdf, wanted)))
    if (wanted && !portrait && !unreadable.has(dossier.id))
      warnings.push(msg('print.warning.portrait', { name }))
    if (wanted && !portrait) unreadable.add(dossier.id)
    return { translator, shows, dossier, name, portrait, fillable, side: fight && sideIn(fight, dossier.id) }
  }

  const illustrations = new Illustrations(pdf, records)
  const source: MissionSource = {
    ...{ ...request, records, illustrations, dossiers: matter.dossiers },
    requestFor: async (dossier) => requestFor(await asPrinted(dossier)),
  }
  const missions: MissionMatter[] = []
  let stored = dossiers

  if (layout.scope === 'character') {
    const draw = await layout.load()
    let done = 0
    const chapterOf = async (dossier: Dossier): Promise<Chapter> => {
      onProgress?.(done++ / printed.length)
      await keepPacking(pdf)
      const texts = CHARACTER_PROSE.filter(shows).map((field) => dossier.character[field])
      const own = { ...(await requestFor(dossier)), pictures: await illustrations.of(texts) }
      return { ...draw(own, roomOn(press).height), characterIds: [dossier.id] }
    }
    const told = request.gmNotes ? setting.campaign.missions : reachedMissions(setting.campaign)
    for (const mission of layout.booklet && shows('missions') ? told : [])
      missions.push(await missionMatter(source, mission))
    if (layout.booklet) await addBooklet(press, printed, chapterOf, missions)
    else for (const dossier of printed) addChapter(press, await chapterOf(dossier))
  } else if (layout.scope === 'batch') {
    const characters: SheetRequest[] = []
    for (const dossier of printed) {
      onProgress?.((PORTRAITS_SHARE * characters.length) / printed.length)
      characters.push(await requestFor(dossier))
    }
    press.onProgress = (share) => onProgress?.(PORTRAITS_SHARE + (1 - PORTRAITS_SHARE) * share)
    addPages(press, (await layout.load())({ ...request, characters }))
    if (fight && showsMap(layout) && shows('map')) await addMapPage(press, request, illustrations, fight)
  } else if (layout.scope === 'fight') {
    if (!fight) throw new Refusal(msg('print.noFight'))
    const shown = await illustrations.of([fight.notes ?? ''])
    // With its map in the bin, a fight is played without one.
    const played = fight.map && !illustrations.mapOf(fight) ? { ...fight, map: undefined } : fight
    addPages(press, (await layout.load())({ ...request, fight: played, pictures: shown }))
    if (shows('map')) await addMapPage(press, request, illustrations, fight)
  } else if (layout.scope === 'mission') {
    const mission = usualMission(setting.campaign)
    if (!mission) throw new Refusal(msg('dossier.noMission'))
    stored = await addDossier(press, source, mission)
  } else {
    addPages(press, (await layout.load())(request))
  }
  const battle = layout.scope === 'fight' && fight ? { setting, dossiers: matter.dossiers, fight } : undefined
  for (const finish of [addForm, attachCharacters])
    await finish({
      ...press,
      options,
      readFont,
      stored,
      printed,
      battle,
      pictures,
      illustrations,
      hasMissions: layout.scope === 'mission' || missions.length > 0,
      packs,
      fillable,
    })
  return saveDocument(press, titleOf(layout, matter, translator), [...warnings, ...illustrations.warnings])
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
