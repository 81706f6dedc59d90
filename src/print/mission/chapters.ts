import type { Page } from '@/core/notes/page'
import { accentRule, banner } from '@/print/layout/banner'
import { headed, padded, present, row, space, stack, type Block } from '@/print/layout/block'
import { panel, sectionTitle, writingLines } from '@/print/layout/ornaments'
import type { Chapter } from '@/print/layout/pages'
import { fitted, text } from '@/print/layout/text'
import { GUTTER, RULE, SECTION_GAP, STYLES } from '@/print/layout/theme'
import { castList } from './cast'
import { fightList } from './fights'
import { ACCENT, prose, SECRET } from './look'
import type { MissionMatter } from './matter'

const STAMP_WIDTH = 118
/** Keeps the lines of a text short enough to read. */
const TEXT_INSETS = { top: 2, left: 14, right: 14 }
const SMALLEST_JOTTINGS = 64
const TALLEST_HANDOUT_PICTURE = 560

const copyName = ({ translator: { t }, gmNotes }: MissionMatter): string =>
  t(gmNotes ? 'dossier.gmCopy' : 'dossier.playersCopy')

export const pageName = ({ translator }: MissionMatter, { name }: Page): string =>
  name.trim() || translator.t('character.unnamed')

function title(eyebrow: string, name: string): Block {
  return stack([
    text(eyebrow, { ...STYLES.label, size: 8, color: ACCENT }),
    fitted([[name, { ...STYLES.display, size: 30, capitals: true, tracking: 0.02 }]], {}, 0.5),
  ])
}

function stamp(matter: MissionMatter): Block {
  const color = matter.gmNotes ? SECRET : ACCENT
  const centred = { align: 'center' } as const
  const words = stack([
    fitted([[copyName(matter), { ...STYLES.label, size: 9.5, color }]], centred),
    matter.gmNotes && text(matter.translator.t('dossier.secrets'), { ...STYLES.note, color }, centred),
  ])
  return panel(words, { top: 6, right: 7, bottom: 6, left: 7 }, { stroke: color, weight: 1.4 }, 6)
}

/** The mission at a glance. */
function facts(matter: MissionMatter): Block {
  const { mission, setting, translator, cast, fights, handouts } = matter
  const { t, say, number } = translator
  const level = setting.game.missionLevels?.find(({ id }) => id === mission.level)
  const isCurrent = mission.id === setting.campaign.missionId
  const state = t(mission.done ? 'mission.done' : isCurrent ? 'mission.current' : 'dossier.ahead')
  const pairs = present<[label: string, value: string]>([
    [t('dossier.state'), state],
    level ? [t('mission.level'), say(level.label)] : null,
    cast.length > 0 && [t('mission.cast'), number(cast.length)],
    fights.length > 0 && [t('command.fights'), number(fights.length)],
    handouts.length > 0 && [t('dossier.handouts'), number(handouts.length)],
  ])
  const tiles = pairs.map(([label, value]) =>
    panel(
      stack([fitted([[label, STYLES.label]]), fitted([[value, { ...STYLES.figure, size: 11.5 }]])]),
      { top: 4, right: 7, bottom: 3, left: 7 },
      { stroke: RULE },
      4,
    ),
  )
  return row([...tiles, ...Array.from({ length: Math.max(0, 4 - tiles.length) }, () => space(0))], 6)
}

/** The briefing, the GM's notes and pages, the cast and the fights. */
export function missionChapter(matter: MissionMatter): Chapter {
  const { mission, name, setting, translator, gmNotes } = matter
  const { t, say } = translator
  const campaign = say(setting.campaign.name).trim()
  const section = (heading: string, body: Block, accent = ACCENT, remark = ''): Block =>
    headed(sectionTitle(heading, accent, remark), body)
  const secret = (heading: string, source: string): Block =>
    section(heading, padded(prose(matter, source, 10, SECRET), TEXT_INSETS), SECRET, t('dossier.gmOnly'))
  const eyebrow = [t('dossier.title'), campaign].filter(Boolean).join('  //  ')
  const head = row([title(eyebrow, name), { width: STAMP_WIDTH, block: stamp(matter) }], GUTTER, 'middle')
  const body = [
    stack([head, accentRule(ACCENT), facts(matter)], 7),
    section(t('mission.briefing'), padded(prose(matter, mission.briefing, 10.5), TEXT_INSETS)),
    gmNotes && secret(t('mission.notes'), mission.notes),
    ...matter.pages.map((page) => secret(pageName(matter, page), page.text)),
    section(t('mission.cast'), castList(matter)),
    section(t('command.fights'), fightList(matter), SECRET, t('dossier.gmOnly')),
  ]
  return {
    name,
    legend: [campaign, copyName(matter)].filter(Boolean).join(' · '),
    accent: ACCENT,
    body: stack(body, SECTION_GAP * 1.6),
    runningHeader: banner(ACCENT, name, copyName(matter)),
    filler: (height) =>
      height < SMALLEST_JOTTINGS
        ? null
        : stack([space(6), sectionTitle(t('character.notes'), ACCENT), writingLines(height - 22)]),
  }
}

/** The same in both copies, and on paper of its own, since it is handed over. */
export function handoutChapter(matter: MissionMatter, page: Page): Chapter {
  const { t, say } = matter.translator
  const name = pageName(matter, page)
  const words = padded(prose(matter, page.text, 12, ACCENT, TALLEST_HANDOUT_PICTURE), {
    ...TEXT_INSETS,
    top: 10,
  })
  return {
    name,
    legend: say(matter.setting.campaign.name),
    accent: ACCENT,
    body: stack([title(t('dossier.handout'), name), accentRule(ACCENT), words], 7),
  }
}
