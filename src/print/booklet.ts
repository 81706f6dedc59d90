import { personaOf } from '@/core/character/persona'
import type { Dossier } from '@/formats/dossier'
import type { Translator } from '@/locales/translator'
import { bySquad, type Part } from './booklet-order'
import { boxed, drawLaid, headed, padded, row, single, space, stack, type Block } from './layout/block'
import type { Color } from './layout/canvas'
import { link, setBookmarks, type Bookmark } from './layout/navigation'
import { sectionTitle } from './layout/ornaments'
import { addChapter, reserveChapter, type Chapter, type Press } from './layout/pages'
import { hairline, ruledRow } from './layout/table'
import { abridged, fitted, rich, text } from './layout/text'
import { RULE, SECTION_GAP, STYLES } from './layout/theme'
import { handoutChapter, missionChapter, pageName } from './mission/chapters'
import type { MissionMatter } from './mission/matter'
import { nameOf } from './names'

const ACCENT: Color = [0.22, 0.3, 0.4]
const FOLIO_WIDTH = 34

/** The index of a character's or a mission's first page. It is known only once they are drawn. */
type StartOf = (subject: Dossier | MissionMatter) => number

function partsOf(dossiers: readonly Dossier[]): Part<Dossier>[] {
  const campaigns = new Map(dossiers.map(({ character, campaign }) => [character.campaignId, campaign]))
  const squads = [...campaigns.values()].flatMap((campaign) => campaign.squads)
  return bySquad(dossiers, squads, ({ character }) => character)
}

/** The squad, if all are in the same one, or else the campaign. */
export function bookletName(dossiers: readonly Dossier[], { say }: Translator): string {
  const [first, second] = partsOf(dossiers)
  return (!second && first?.squad?.name.trim()) || say(dossiers[0]?.campaign.name ?? '')
}

function partName({ squad }: Part<Dossier>, { t }: Translator): string {
  return squad ? squad.name.trim() || t('character.unnamed') : t('print.booklet.noSquad')
}

function line({ pdf }: Press, name: Block, details: string, start: () => number): Block {
  const number = (value: number): Block => text(String(value), STYLES.figure, { align: 'right' })
  const folio: Block = (width, fonts) =>
    single(number(0)(width, fonts).height, (canvas, x, y) =>
      drawLaid(number(start() + 1)(width, fonts), canvas, x, y),
    )
  const cells = [name, abridged(details, { ...STYLES.note, size: 8.4 }), { width: FOLIO_WIDTH, block: folio }]
  return boxed(ruledRow(row(cells, 10, 'middle'), 3.5, RULE), (canvas, area) =>
    link(canvas, area, pdf.getPage(start())),
  )
}

function missionEntry(press: Press, matter: MissionMatter, startOf: StartOf): Block {
  const { t, say } = press.translator
  const { mission, setting } = matter
  const level = setting.game.missionLevels?.find(({ id }) => id === mission.level)?.label
  const state = mission.done
    ? t('mission.done')
    : mission.id === setting.campaign.missionId && t('mission.current')
  const details = [level && say(level), state].filter(Boolean).join(' · ')
  return line(press, text(matter.name, STYLES.figure), details, () => startOf(matter))
}

function entry(press: Press, dossier: Dossier, leads: boolean, startOf: StartOf): Block {
  const { translator } = press
  const { game, character, campaign } = dossier
  const { traits } = game.glance(character.sheet, campaign.ruleset)
  const name = rich([
    [nameOf(dossier, translator), STYLES.figure],
    leads && [`   ${translator.t('cast.leader')}`, { ...STYLES.label, color: ACCENT }],
  ])
  const details = [
    ...new Set([personaOf(character).occupation, ...traits.map(translator.say)]),
    character.player.trim(),
  ]
    .filter(Boolean)
    .join(' · ')
  return line(press, name, details, () => startOf(dossier))
}

function contents(
  press: Press,
  dossiers: Dossier[],
  parts: Part<Dossier>[],
  missions: readonly MissionMatter[],
  startOf: StartOf,
): Chapter {
  const { t, say } = press.translator
  const name = bookletName(dossiers, press.translator)
  const campaign = say(dossiers[0]?.campaign.name ?? '')
  const count = (members: Dossier[]): string => t('roster.count', { count: members.length })
  const eyebrow = name === campaign ? t('print.layout.booklet') : campaign
  const title = stack([
    space(18),
    text(eyebrow, { ...STYLES.label, size: 9, color: ACCENT }),
    fitted([[name, { ...STYLES.display, size: 38, capitals: true, tracking: 0.02 }]], {}, 0.4),
    padded(hairline(ACCENT, 2), { top: 4, bottom: 12 }),
  ])
  const lists = parts.map((part) => {
    const heading =
      parts.length > 1
        ? partName(part, press.translator)
        : t(missions.length > 0 ? 'dossier.sheets' : 'print.booklet.contents')
    const rows = part.members.map((it) => entry(press, it, it.id === part.squad?.leaderId, startOf))
    return headed(sectionTitle(heading, ACCENT, count(part.members)), stack(rows), true)
  })
  const story = headed(
    sectionTitle(t('dossier.missions'), ACCENT),
    stack(missions.map((it) => missionEntry(press, it, startOf))),
    true,
  )
  return {
    name,
    legend: `${t('print.booklet.contents')} · ${count(dossiers)}`,
    accent: ACCENT,
    body: stack([title, story, ...lists], SECTION_GAP * 1.6),
  }
}

/** Contents, the missions, then each character's chapter, numbered as one run of pages, with links and bookmarks. */
export async function addBooklet(
  press: Press,
  dossiers: Dossier[],
  chapterOf: (dossier: Dossier) => Promise<Chapter>,
  missions: readonly MissionMatter[],
): Promise<void> {
  const { pdf, translator } = press
  const parts = partsOf(dossiers)
  const starts = new Map<Dossier | MissionMatter, number>()
  const startOf: StartOf = (subject) => starts.get(subject) ?? 0
  const drawContents = reserveChapter(press, contents(press, dossiers, parts, missions, startOf), 'document')
  function added(title: string, chapter: Chapter): Bookmark {
    const start = pdf.getPageCount()
    addChapter(press, chapter, 'document')
    return { title, page: pdf.getPage(start) }
  }
  const story = missions.map((matter): Bookmark => {
    starts.set(matter, pdf.getPageCount())
    const own = added(matter.name, missionChapter(matter))
    return {
      ...own,
      children: matter.handouts.map((it) => added(pageName(matter, it), handoutChapter(matter, it))),
    }
  })
  for (const dossier of parts.flatMap(({ members }) => members)) {
    starts.set(dossier, pdf.getPageCount())
    addChapter(press, await chapterOf(dossier), 'document')
  }
  drawContents()

  const bookmarks = parts.flatMap((part): Bookmark[] => {
    const children = part.members.map((it) => ({
      title: nameOf(it, translator),
      page: pdf.getPage(startOf(it)),
    }))
    const page = children[0]?.page
    return parts.length > 1 && page ? [{ title: partName(part, translator), page, children }] : children
  })
  setBookmarks(pdf, [
    { title: translator.t('print.booklet.contents'), page: pdf.getPage(0) },
    ...story,
    ...bookmarks,
  ])
}
