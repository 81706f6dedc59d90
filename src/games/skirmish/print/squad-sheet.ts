import { sumBy } from 'es-toolkit/math'
import type { BatchRequest, Pages, SheetRequest } from '@/print/games'
import { accentRule, banner } from '@/print/layout/banner'
import { headed, padded, row, stack, together, type Block } from '@/print/layout/block'
import { sectionTitle, writingLines } from '@/print/layout/ornaments'
import { addChapter, type Chapter } from '@/print/layout/pages'
import { hairline, lineOf, ruledRow, table } from '@/print/layout/table'
import { fitted, text } from '@/print/layout/text'
import { GUTTER, INK, RULE, SECTION_GAP, STYLES } from '@/print/layout/theme'
import type { Squad } from '@/core/campaign/cast'
import type { Vehicle } from '@/games/skirmish/rules/entries'
import { bodyArmor, costOf, scoreOf } from '@/games/skirmish/rules/figures'
import { vehicleOf } from '@/games/skirmish/rules/sheet'
import { strengthOf } from '@/games/skirmish/rules/squads'
import { RANKS, SCORES } from '@/games/skirmish/rules/vocabulary'
import { groupedBy } from '@/core/data/objects'
import { armament, tiles } from './cards'
import { chartFor } from './chart'
import {
  CENTRED,
  dotted,
  explainedFigure,
  figureOf,
  FINE,
  label,
  LABEL,
  legendOf,
  nameplate,
  remarks,
  stateTicks,
  tick,
  weaponHeadings,
  weapons,
  type Context,
} from './figure'
import { locationChart, movementChart, woundChart } from './soldier-charts'
import { damageTicks, platingDiagram } from './vehicle'

interface Unit {
  squad: Squad | undefined
  /** In a fight, it stands in for the squad of figures that have none. */
  side: SheetRequest['side']
  /** The leader first, then by rank. */
  figures: [Context, ...Context[]]
}

function unitsOf({ characters }: BatchRequest): Unit[] {
  const sides = new Map(characters.map(({ dossier, side }) => [dossier.id, side]))
  const squadOf = ({ dossier }: Context): Squad | undefined =>
    dossier.campaign.squads.find(({ id }) => id === dossier.character.squadId)
  return [
    ...groupedBy(characters.map(figureOf), (it) => (squadOf(it) ?? sides.get(it.dossier.id))?.id).values(),
  ].map((figures) => {
    const squad = squadOf(figures[0])
    const seniority = ({ dossier, sheet }: Context): number =>
      dossier.id === squad?.leaderId ? RANKS.length : RANKS.indexOf(sheet.profile.entry.rank)
    const side = squad ? undefined : sides.get(figures[0].dossier.id)
    return { squad, side, figures: figures.sort((a, b) => seniority(b) - seniority(a)) }
  })
}

/** The name, the scores, the armour, the weapons and the state. */
const columns = lineOf([104, 18 * SCORES.length, 34, null, 66], 3)

function soldierRow(figure: Context): Block {
  const { t, sheet, rules } = figure
  const { entry } = sheet.profile
  const numeral = { ...STYLES.figure, size: 11 }
  const armor = bodyArmor(sheet, rules)
  const worn =
    entry.kind === 'soldier' && entry.armorClass !== 'none' && t(`skirmish.armorClass.${entry.armorClass}`)
  const line = columns(
    nameplate(figure, STYLES.strong, 22),
    row(SCORES.map((score) => explainedFigure(figure, scoreOf(sheet, rules, score), numeral))),
    armor.terms.length > 0
      ? stack([explainedFigure(figure, armor, numeral), worn !== false && fitted([[worn, FINE]], CENTRED)])
      : text('—', STYLES.note, { align: 'center', leading: 1.6 }),
    weapons(figure),
    stack(
      stateTicks(figure, sheet.state).map((it) => tick(...it)),
      1,
    ),
  )
  return ruledRow(stack([line, remarks(figure)], 2), 3.2, RULE)
}

function soldiers(figures: readonly Context[], lead: Context): Block {
  const { t, accent } = lead
  const letter = { ...LABEL, size: 7, color: accent }
  const headings = columns(
    label(t('skirmish.kinds.soldier')),
    row(SCORES.map((it) => text(t(`skirmish.score.${it}`), letter, { align: 'center', leading: 0.95 }))),
    label(t('skirmish.sheet.armor'), { align: 'center' }),
    weaponHeadings(lead),
    label(t('skirmish.sheet.state')),
  )
  return table(stack([headings, hairline(INK, 0.6)], 1.5), figures.map(soldierRow))
}

function vehicleRow(figure: Context, vehicle: Vehicle): Block {
  const profile = stack([nameplate(figure, STYLES.figure, 22), tiles(figure), armament(figure)], 4)
  const cells = [
    profile,
    { width: 84, block: platingDiagram(figure, vehicle) },
    { width: 150, block: damageTicks(figure, vehicle) },
  ]
  return together(ruledRow(stack([row(cells, 10), remarks(figure)], 2), 4, RULE), 220)
}

function chapterOf({ squad, side, figures }: Unit, request: BatchRequest): Chapter {
  const [lead] = figures
  const { t, say, accent, dossier } = lead
  const campaign = say(dossier.campaign.name)
  const name = say(squad?.name ?? side?.name ?? '').trim() || (figures.length === 1 ? lead.name : campaign)
  const points = sumBy(figures, ({ sheet }) => costOf(sheet).value)
  const spent = squad?.budget
    ? t('skirmish.print.budget', { points, budget: squad.budget })
    : t('skirmish.sheet.points', { value: points })
  const title = row(
    [
      fitted([[name, { ...STYLES.display, capitals: true }]], { leading: 1.1 }, 0.5),
      {
        width: 110,
        block: fitted([[spent, { ...STYLES.numeral, color: accent }]], { align: 'right', leading: 1.4 }),
      },
    ],
    8,
    'bottom',
  )
  const leader = figures.find(({ dossier: { id } }) => id === squad?.leaderId)
  const facts = [
    ...(name === campaign ? [] : [campaign]),
    ...strengthOf(figures.map(({ sheet }) => sheet)),
    ...(leader ? [t('common.labelled', { label: t('bands.leader'), value: leader.name })] : []),
  ]
  const vehicles = figures.flatMap((figure) => {
    const vehicle = vehicleOf(figure.sheet)
    return vehicle ? vehicleRow(figure, vehicle) : []
  })
  const onFoot = figures.filter(({ sheet }) => !vehicleOf(sheet))
  const chart = chartFor({ ...request, setting: dossier }, 7.2, accent)
  const reminders = row(
    [
      { share: 1.2, block: movementChart(chart) },
      { share: 0.75, block: locationChart(chart) },
      { share: 1.5, block: woundChart(chart) },
    ],
    GUTTER,
  )
  return {
    name,
    accent,
    characterIds: figures.map((it) => it.dossier.id),
    legend: legendOf(lead),
    runningHeader: banner(accent, name, t('skirmish.print.sheet'), 11),
    body: stack(
      [
        stack([title, accentRule(accent), padded(text(dotted(lead, facts), STYLES.small), { top: 1 })], 2),
        soldiers(onFoot, lead),
        headed(sectionTitle(t('skirmish.kinds.vehicle'), accent), stack(vehicles)),
        request.shows('reminders') && onFoot.length > 0 && together(reminders, 260),
      ],
      SECTION_GAP,
    ),
    filler: (height) =>
      height > 48 ? stack([sectionTitle(t('character.notes'), accent), writingLines(height - 16)]) : null,
  }
}

/** Each squad starts a page. Figures of no squad share one, or in a fight one for each side. */
export function squadSheets(request: BatchRequest): Pages {
  const units = unitsOf(request)
  return (press) => units.forEach((unit) => addChapter(press, chapterOf(unit, request)))
}
