import type { Mission } from '@/core/campaign/cast'
import { contentsOf } from '@/core/campaign/mission-contents'
import { groupedBy } from '@/core/data/objects'
import { fighterAsCharacter } from '@/core/fight/characters'
import type { Fight } from '@/core/fight/fight'
import { stemOf } from '@/core/i18n/numbering'
import { dataById } from '@/core/records/records'
import type { Dossier } from '@/formats/dossier'
import { loadPrinter, type SheetRequest } from '@/print/games'
import { setBookmarks, type Bookmark } from '@/print/layout/navigation'
import { addChapter, addPages, type Press } from '@/print/layout/pages'
import { addMapPage } from '@/print/map/page'
import { handoutChapter, missionChapter, pageName } from './chapters'
import { missionMatter, type MissionSource } from './matter'

/** The figures that have no character among `known`, such as a template's copies. Those that are alike make one. */
function figuresOf(
  { setting, records }: MissionSource,
  fights: readonly Fight[],
  known: Set<string>,
): Dossier[] {
  const portraits = dataById(records, 'portrait')
  const figures = fights.flatMap((fight) =>
    fight.fighters
      .filter(({ characterId }) => fight.phase !== 'closed' && !known.has(characterId ?? ''))
      .map((fighter) => ({ id: fighter.id, character: fighterAsCharacter(fight, fighter) })),
  )
  const kinds = groupedBy(figures, ({ character: { name, sheet } }) =>
    JSON.stringify([stemOf(name), setting.game.statBlock(sheet, setting.campaign.ruleset).lines]),
  )
  return [...kinds.values()].map(([{ id, character }, twin]) => ({
    ...setting,
    id,
    character: twin ? { ...character, name: stemOf(character.name) } : character,
    portrait: portraits.get(character.portraitId ?? '') ?? null,
  }))
}

/** The game's own cards. What is written of each is in the cast, where it has room. */
async function addStatCards(
  press: Press,
  source: MissionSource,
  dossiers: readonly Dossier[],
): Promise<void> {
  const { setting, translator, gmNotes, requestFor } = source
  const layout = (await loadPrinter(setting.game.id)).layouts.find(({ id }) => id === 'cards')
  if (layout?.scope !== 'batch') return
  const characters: SheetRequest[] = []
  for (const dossier of dossiers) characters.push(await requestFor(dossier))
  addPages(press, (await layout.load())({ setting, translator, gmNotes, shows: source.shows, characters }))
}

/** Adds a mission's pages, its fights' maps, its stat cards and its handouts. Gives the characters that have a card. */
export async function addDossier(press: Press, source: MissionSource, mission: Mission): Promise<Dossier[]> {
  const { pdf, translator } = press
  const matter = await missionMatter(source, mission)
  const { statted, fights } = contentsOf(source.records, mission, source.gmNotes)
  const byId = new Map(source.dossiers.map((it) => [it.id, it]))
  const carded = source.shows('cards') ? statted.flatMap(({ id }) => byId.get(id) ?? []) : []
  const figures = source.shows('cards')
    ? figuresOf(
        source,
        fights.map(({ data }) => data),
        new Set(carded.map(({ id }) => id)),
      )
    : []
  const inCast = new Set(matter.cast.map(({ dossier }) => dossier.id))
  const withoutProse = (it: Dossier): Dossier =>
    inCast.has(it.id) ? { ...it, character: { ...it.character, story: '', notes: '', gmNotes: '' } } : it

  const bookmarks: Bookmark[] = []
  async function part(title: string, add: () => Promise<void> | void): Promise<void> {
    const start = pdf.getPageCount()
    await add()
    if (pdf.getPageCount() > start) bookmarks.push({ title, page: pdf.getPage(start) })
  }
  await part(matter.name, () => addChapter(press, missionChapter(matter)))
  for (const { fight } of source.shows('map') ? matter.fights : []) {
    const title = translator.t('common.labelled', {
      label: translator.t('map.title'),
      value: translator.say(fight.name),
    })
    if (fight.phase !== 'closed')
      await part(title, () => addMapPage(press, source, source.illustrations, fight))
  }
  const cards = [...carded.map(withoutProse), ...figures]
  if (cards.length > 0) await part(translator.t('dossier.cards'), () => addStatCards(press, source, cards))
  for (const page of matter.handouts)
    await part(pageName(matter, page), () => addChapter(press, handoutChapter(matter, page)))
  setBookmarks(pdf, bookmarks)
  return carded
}
