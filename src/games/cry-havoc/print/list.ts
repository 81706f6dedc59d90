import type { BatchRequest, Pages } from '@/print/games'
import { padded, row, space, stack, type Block } from '@/print/layout/block'
import { addChapter, type Chapter } from '@/print/layout/pages'
import { hairline, lineOf, ruledRow, table } from '@/print/layout/table'
import { fitted, rich, text } from '@/print/layout/text'
import { INK, MUTED, RULE, SECTION_GAP, STYLES } from '@/print/layout/theme'
import { track } from '@/print/layout/track'
import { markdownSpans } from '@/print/layout/markdown'
import { labelled, msg, type Label } from '@/core/i18n/message'
import { sortKeyOf } from '@/core/i18n/text'
import { animalSheet } from '@/games/cry-havoc/rules/animals'
import { bandProblems, commanderOf, commandOf, pointsOf, type Band } from '@/games/cry-havoc/rules/band'
import { cost } from '@/games/cry-havoc/rules/cost'
import { isElite, missileWeapons, profileOf, statusCode } from '@/games/cry-havoc/rules/figure'
import { bandFormations, bandTactics } from '@/games/cry-havoc/rules/qualifications'
import { faceName, score, type Face } from '@/games/cry-havoc/rules/scores'
import type { Subject } from '@/games/cry-havoc/rules/sheet'
import {
  equipmentLabels,
  rangeLabels,
  ruleLabels,
  scoreLine,
  weaponLabels,
} from '@/games/cry-havoc/rules/stat-block'
import { GRADES } from '@/games/cry-havoc/rules/vocabulary'
import { groupedBy } from '@/core/data/objects'
import { markOf } from '@/games/cry-havoc/rules/likeness'
import { contextOf, notesOf, type Context } from './context'
import { sign } from './sign'
import { bookMark, CENTRED, dotted, paragraph, qualifications, section, stateLabels } from './parts'

const FACES: Face[] = [
  { mounted: false, condition: 'healthy' },
  { mounted: false, condition: 'wounded' },
  { mounted: false, condition: 'stunned' },
  { mounted: true, condition: 'healthy' },
  { mounted: true, condition: 'wounded' },
]
const EMBLEM = 13
const BOXES = { healthy: 0, wounded: 1, dead: 2 }

/** The emblem, the name, the status, each face, the points and the losses. */
const lineFor = (faces: Face[]): ReturnType<typeof lineOf> =>
  lineOf([EMBLEM, null, 34, ...faces.map(() => 43), 26, 28], 3, 'middle')

function header({ t, say, accent }: Context, faces: Face[]): Block {
  const label = (words: string): Block => fitted([[words, { ...STYLES.label, size: 5.8 }]], CENTRED, 0.9)
  const labels = lineFor(faces)(
    null,
    text(t('cry-havoc.print.figure'), STYLES.label),
    label(t('cry-havoc.field.status')),
    ...faces.map((face) => label(say(faceName(face)))),
    label(t('cry-havoc.sheet.cost')),
    label(t('cry-havoc.print.losses')),
  )
  return stack([labels, hairline(accent, 0.8)], 2)
}

function scores(subject: Subject, faces: Face[]): Block[] {
  return faces.map((face) => {
    if (face.mounted && !subject.sheet.build.mount) return space(0)
    const figures =
      face.condition === 'stunned' ? `DEF ${score(subject, 'defence', face).value}` : scoreLine(subject, face)
    const style = face.condition === 'healthy' ? STYLES.strong : { ...STYLES.small, size: 8.4, color: MUTED }
    return fitted([[figures + bookMark(subject, face), style]], CENTRED)
  })
}

function figureRow(context: Context, faces: Face[], commands: boolean): Block {
  const { t, say, number, name, sheet, rules, accent } = context
  const profile = profileOf(sheet)
  const own = name.startsWith(say(profile.name)) ? [] : [profile.name]
  const mount = sheet.build.mount?.entry
  const facts = [
    ...own,
    ...equipmentLabels(sheet),
    ...(mount && mount.armour !== 'none'
      ? [labelled(mount.name, msg(`cry-havoc.armour.${mount.armour}`))]
      : []),
    ...ruleLabels(sheet),
    ...rangeLabels(context),
    ...stateLabels(context),
  ]
  const who = stack([
    rich([
      [name, STYLES.strong],
      commands && [`  ${t('cry-havoc.band.commander')}`, { ...STYLES.label, color: accent }],
    ]),
    text(dotted(context, facts), STYLES.note),
  ])
  const status = (subject: Subject): Block =>
    stack([
      text(statusCode(profileOf(subject.sheet)), STYLES.strong, CENTRED),
      isElite(subject) &&
        text(t('cry-havoc.need.elite'), { ...STYLES.label, size: 5.4, color: accent }, CENTRED),
    ])
  const boxes = (count: number, spent: number): Block =>
    padded(track(2 * count, spent, { size: 7, color: MUTED }), { left: 6, right: 5 })
  const line = lineFor(faces)
  const main = line(
    sign(EMBLEM, markOf(sheet), accent, null),
    who,
    status(context),
    ...scores(context, faces),
    fitted([[number(cost(context).value), STYLES.strong]], CENTRED),
    boxes(1, BOXES[sheet.state.health]),
  )
  const animals = sheet.build.animals.map((animal) => {
    const subject = { sheet: animalSheet(animal), rules }
    const counted = t('cry-havoc.term.counted', { name: animal.entry.name, count: animal.count })
    const words = rich([
      [counted, STYLES.smallStrong],
      [`  ${dotted(context, ruleLabels(subject.sheet))}`, STYLES.note],
    ])
    const emblem = sign(9, markOf(subject.sheet), accent, null)
    // In brackets, as it is part of the master's.
    const points = fitted([[`(${number(cost(subject).value * animal.count)})`, STYLES.note]], CENTRED)
    const beast = row([{ width: 9, block: emblem }, words], 3, 'middle')
    return line(null, beast, status(subject), ...scores(subject, faces), points, boxes(animal.count, 0))
  })
  const notes = notesOf(context).map((it) =>
    padded(rich(markdownSpans(it, STYLES.aside)), { left: EMBLEM + 3 }),
  )
  return ruledRow(stack([main, ...animals, ...notes], 2), 2, RULE)
}

/** Each missile weapon once, with its ranges. */
function ranges(figures: readonly Context[]): Label[] {
  const weapons = figures.flatMap(({ sheet }) => missileWeapons(sheet))
  const labels = weapons.map((it) => labelled(it.name, weaponLabels(it).slice(1)))
  return [...new Map(labels.map((label) => [JSON.stringify(label), label])).values()]
}

function chapter(first: Context, figures: Context[]): Chapter {
  const { t, say, number, squad, side, rules, accent, shows, dossier } = first
  const band: Band = { members: figures, rules, leaderId: squad?.leaderId, budget: squad?.budget }
  const commander = commanderOf(band)
  const rank = (it: Context): number =>
    it === commander ? GRADES.length : GRADES.indexOf(profileOf(it.sheet).grade)
  const sorted = figures.toSorted(
    (a, b) => rank(b) - rank(a) || (sortKeyOf(a.name) < sortKeyOf(b.name) ? -1 : 1),
  )
  const faces = FACES.filter(({ mounted }) => !mounted || figures.some(({ sheet }) => sheet.build.mount))
  const name = say(squad?.name ?? side?.name ?? '').trim() || t('cry-havoc.print.loose')
  const points = pointsOf(band)
  const spent = squad?.budget
    ? t('cry-havoc.print.spent', { points, budget: squad.budget })
    : t('bands.points', { points })
  const subtitle = dotted(first, [dossier.campaign.name, t('fight.count', { count: figures.length })])
  const title = row(
    [
      stack([fitted([[name, STYLES.display]]), text(subtitle, { ...STYLES.note, color: accent })]),
      { width: 130, block: fitted([[spent, STYLES.numeral]], { align: 'right' }) },
    ],
    8,
    'middle',
  )
  const command = commandOf(band).map(({ label, who, radius }) =>
    paragraph(
      say(label),
      dotted(first, [say(who), ...(radius ? [`${say(radius.label)} ${number(radius.value)}`] : [])]),
      accent,
      8.4,
    ),
  )
  const problems = bandProblems(band).map((it) => text(say(it), { ...STYLES.aside, color: INK }))
  const body = [
    stack([title, hairline(accent, 1.6), ...(squad ? [...command, ...problems] : [])], 3),
    table(
      header(first, faces),
      sorted.map((it) => figureRow(it, faces, squad !== undefined && it === commander)),
    ),
    paragraph(t('cry-havoc.print.missiles'), dotted(first, ranges(figures)), accent, 7.6),
    shows('tactics') &&
      section(t('cry-havoc.sheet.formations'), accent, qualifications(first, bandFormations(band), accent)),
    shows('tactics') &&
      section(t('cry-havoc.sheet.tactics'), accent, qualifications(first, bandTactics(band), accent)),
  ]
  const characterIds = figures.map(({ dossier }) => dossier.id)
  return { name, accent, characterIds, legend: t('cry-havoc.print.legend'), body: stack(body, SECTION_GAP) }
}

/** Each band starts a page. Its points and formations are those of the figures that are printed. */
export function bandLists({ characters }: BatchRequest): Pages {
  const bands = groupedBy(
    characters.map(contextOf),
    (it) => `${it.dossier.character.campaignId}/${(it.squad ?? it.side)?.id ?? ''}`,
  )
  return (press) => bands.forEach((figures) => addChapter(press, chapter(figures[0], figures)))
}
