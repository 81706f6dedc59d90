import { headed, row, space, stack, together, type Block, type Optional } from '@/print/layout/block'
import type { Color } from '@/print/layout/canvas'
import { MARKS } from '@/print/layout/marks'
import { sectionTitle } from '@/print/layout/ornaments'
import { columnTable, hairline, ruledRow, table } from '@/print/layout/table'
import { fitted, rich, runIn, text } from '@/print/layout/text'
import { GUTTER, INK, MUTED, RULE, STYLES } from '@/print/layout/theme'
import { track } from '@/print/layout/track'
import type { TextStyle } from '@/print/layout/wrap'
import type { Translator } from '@/locales/translator'
import { sourceOf } from '@/core/catalogue/entry'
import { labelled, msg, type Label } from '@/core/i18n/message'
import { kindOfSource } from '@/core/explain/source'
import { cost } from '@/games/cry-havoc/rules/cost'
import type { Mount, Profile } from '@/games/cry-havoc/rules/entries'
import { profileOf, statusCode } from '@/games/cry-havoc/rules/figure'
import type { Qualification } from '@/games/cry-havoc/rules/qualifications'
import { faceName, facesOf, risingCost, score, scoreField, type Face } from '@/games/cry-havoc/rules/scores'
import type { Subject } from '@/games/cry-havoc/rules/sheet'
import {
  ailmentsOf,
  animalDetails,
  printedScores,
  rangeLabels,
  ruleLabels,
  standingLabels,
  weaponLabels,
} from '@/games/cry-havoc/rules/stat-block'
import { SCORES } from '@/games/cry-havoc/rules/vocabulary'
import { likeness } from '@/print/likeness'
import type { Context } from './context'

export const CENTRED = { align: 'center' } as const

export const dotted = ({ say }: Translator, labels: readonly Label[]): string => labels.map(say).join(' · ')

/** The mark of a face whose scores are all the book's. */
export function bookMark(subject: Subject, face: Face): string {
  const isBook = (key: (typeof SCORES)[number]): boolean =>
    score(subject, key, face).terms.every(({ source }) => kindOfSource(source) === 'book')
  return SCORES.every(isBook) ? MARKS.book : ''
}

export function entryMark(entry: Mount | Profile): string {
  return SCORES.every((key) => kindOfSource(sourceOf(entry, key)) === 'book') ? MARKS.book : ''
}

export function section(title: string, accent: Color, body: Block, remark = ''): Block {
  return headed(sectionTitle(title, accent, remark), body)
}

/** The likeness, the name and standing, then the status and the cost. `scale` is 1 on a card. */
export function heading(context: Context, scale: number): Block {
  const { t, say, name, sheet, accent } = context
  const profile = profileOf(sheet)
  const own = name.startsWith(say(profile.name)) ? [] : [profile.name]
  const sized = (style: TextStyle, size: number): TextStyle => ({ ...style, size: size * scale })
  const words = stack([
    fitted([[name, sized(STYLES.numeral, 11.5)]], { leading: 1.15 }, 0.7),
    text(dotted(context, [...own, ...standingLabels(context)]), {
      ...sized(STYLES.note, 6.6),
      color: accent,
    }),
  ])
  const figures = stack([
    fitted([[statusCode(profile), sized(STYLES.numeral, 12)]], { align: 'right', leading: 1.1 }),
    fitted(
      [[t('bands.points', { points: cost(context).value }), sized(STYLES.note, 6.6)]],
      { align: 'right' },
      0.4,
    ),
  ])
  const size = 24 * scale
  const cells = [
    { width: size, block: likeness(context, size) },
    words,
    { width: 25 * scale, block: figures },
  ]
  return stack([row(cells, 4 * scale, 'middle'), hairline(accent, scale)], 3)
}

/** A row for each face, with a box to tick on those that harm turns up. */
export function facesTable(context: Context, size: number): Block {
  const { t, say, number, sheet, accent } = context
  const cell = (block: Block): { width: number; block: Block } => ({ width: size * 2.5, block })
  const box = size * 0.72
  const ticked = { wounded: sheet.state.health === 'wounded', stunned: sheet.state.stunned > 0 }
  const header = row([
    space(0),
    ...SCORES.map((key) => cell(text(t(`cry-havoc.short.${key}`), STYLES.label, CENTRED))),
  ])
  const rows = facesOf(sheet)
    .filter(({ condition }) => condition !== 'dead')
    .map((face) => {
      const { condition } = face
      const harmed = condition === 'wounded' || condition === 'stunned'
      const style = { size, color: harmed ? MUTED : INK, font: harmed ? 'regular' : 'bold' } as const
      const label = row(
        [
          {
            width: box + 3,
            block: harmed && track(1, Number(ticked[condition]), { size: box, color: accent }),
          },
          fitted([[say(faceName(face)) + bookMark(context, face), { ...style, size: size * 0.84 }]]),
        ],
        0,
        'middle',
      )
      const figure = (key: (typeof SCORES)[number]): Block =>
        fitted([[scoreField(key, face) ? number(score(context, key, face).value) : '—', style]], CENTRED)
      return ruledRow(row([label, ...SCORES.map((key) => cell(figure(key)))], 0, 'middle'), size / 10, RULE)
    })
  return together(table(header, rows), 200)
}

export function paragraph(label: string, words: string, accent: Color, size: number): Optional<Block> {
  const heading = { ...STYLES.label, size: size * 0.8, color: accent }
  return runIn([label, heading], [words, { ...STYLES.small, size }], { leading: 1.18 })
}

/** What ails it, and for how long it stays stunned. */
export function stateLabels({ sheet }: Subject): Label[] {
  const { health, stunned } = sheet.state
  const turns =
    stunned > 0 && health !== 'dead' ? [labelled(msg('cry-havoc.sheet.stunnedTurns'), stunned)] : []
  return [...ailmentsOf(sheet), ...turns]
}

/** What a figure carries and leads, and what ails it. */
export function details(context: Context, size: number): Optional<Block>[] {
  const { t, say, sheet, accent } = context
  const { weapons, mount, animals, marksmanship, companionMount } = sheet.build
  const { armour } = profileOf(sheet)
  const explained = (name: Label, labels: Label[]): string => `${say(name)} (${say(labels)})`
  const arms = weapons.map(({ entry }) => {
    const [category = '', ...figures] = weaponLabels(entry)
    const facts = entry.category === 'polearm' ? [category] : figures
    return facts.length > 0 ? explained(entry.name, facts) : entry.name
  })
  const steed = mount && [
    printedScores(mount.entry) + entryMark(mount.entry),
    ...(mount.entry.armour === 'none' ? [] : [msg(`cry-havoc.armour.${mount.entry.armour}`)]),
    ...(companionMount ? [msg('cry-havoc.specialRule.companion')] : []),
  ]
  const beasts = animals.map((animal) => {
    const { entry, count } = animal
    const facts = animalDetails(context, animal).with(0, printedScores(entry) + entryMark(entry))
    return explained(msg('cry-havoc.term.counted', { name: entry.name, count }), facts)
  })
  const rising = risingCost(context)
  const lines: [string, Label[]][] = [
    [t('cry-havoc.sheet.state'), stateLabels(context)],
    [
      t('cry-havoc.field.weapons'),
      [...arms, ...(marksmanship ? [msg('cry-havoc.term.marksmanship', { marksmanship })] : [])],
    ],
    [t('cry-havoc.field.armour'), armour === 'none' ? [] : [msg(`cry-havoc.armour.${armour}`)]],
    [t('cry-havoc.field.mount'), mount && steed ? [explained(mount.entry.name, steed)] : []],
    [t('cry-havoc.print.rules'), [...ruleLabels(sheet), ...rangeLabels(context)]],
    [t('cry-havoc.sheet.animals'), beasts],
    [say(rising.label), [context.number(rising.value)]],
  ]
  return lines.map(([label, labels]) => paragraph(label, dotted(context, labels), accent, size))
}

/** Those within reach first, then what each of the others lacks. */
export function qualifications(translator: Translator, list: Qualification[], accent: Color): Block {
  const { say } = translator
  const rows = list
    .toSorted((a, b) => Number(b.met) - Number(a.met))
    .map((it) => {
      const words = rich([
        [say(it.name), it.met ? STYLES.smallStrong : STYLES.note],
        it.who !== undefined && [`  ${say(it.who)}`, { ...STYLES.small, color: accent }],
        [`  ${it.met ? say(it.when) : dotted(translator, it.missing)}`, it.met ? STYLES.note : STYLES.aside],
      ])
      const mark = text(it.met ? '✓' : '–', { ...STYLES.smallStrong, color: it.met ? accent : MUTED })
      return ruledRow(row([{ width: 9, block: mark }, words]), 1.3, RULE)
    })
  return columnTable(space(0), rows, 2, GUTTER)
}
