import type { Translator } from '@/locales/translator'
import { sheetContext, type SheetContext } from '@/print/context'
import type { SheetRequest } from '@/print/games'
import { padded, row, stack, together, type Block } from '@/print/layout/block'
import { markdownSpans } from '@/print/layout/markdown'
import { accentColor, marked, MARKS } from '@/print/layout/marks'
import { fitted, measure, rich, runIn, text, type TextOptions } from '@/print/layout/text'
import { MUTED, STYLES } from '@/print/layout/theme'
import { track } from '@/print/layout/track'
import type { Span, TextStyle } from '@/print/layout/wrap'
import { sourceOf } from '@/core/catalogue/entry'
import { weakestSource, type Explained } from '@/core/explain/explained'
import { msg, type Label } from '@/core/i18n/message'
import { ammunitionOf } from '@/games/skirmish/rules/ammunition'
import { mountOf } from '@/games/skirmish/rules/build'
import { woundLabel } from '@/games/skirmish/rules/change-wording'
import { costOf, pacesBarredByWounds, scoreOf } from '@/games/skirmish/rules/figures'
import { crewOf, vehicleOf, type Body, type Carried } from '@/games/skirmish/rules/sheet'
import { weaponNotes, weaponRanges, weaponTraits } from '@/games/skirmish/rules/stat-block'
import { lineOf } from '@/print/layout/table'
import { likenessCell } from '@/print/likeness'

// What a squad sheet and a card both print of a figure.

export type Context = SheetContext<'skirmish'>

export const LABEL: TextStyle = { ...STYLES.label, size: 5.4 }
export const FINE: TextStyle = { ...STYLES.note, size: 6.6 }
const TIGHT = { leading: 1.1 }
export const CENTRED = { align: 'center', leading: 1.1 } as const
export const BOX = { size: 6, color: MUTED }

const WOUND_BOXES = 4
const STRESS_BOXES = 2
/** More ammunition than this is written as a number. */
const MOST_BOXES = 40

export const figureOf = (request: SheetRequest): Context =>
  sheetContext('skirmish', request, ({ profile }) => accentColor(profile.entry.accent))

export const legendOf = ({ t }: Pick<Translator, 't'>): string =>
  t('skirmish.print.legend', { book: MARKS.book, user: MARKS.user })

export const dotted = ({ say }: Pick<Translator, 'say'>, labels: readonly Label[]): string =>
  labels.map(say).join('\u00a0· ')

export function explainedFigure({ number }: Context, { value, terms }: Explained, style: TextStyle): Block {
  return fitted(marked(number(value), style, weakestSource(terms)), CENTRED, 0.3)
}

/** Its profile, rank and cost. */
function identityOf(figure: Context): string {
  const { entry } = figure.sheet.profile
  return dotted(figure, [
    ...(figure.say(entry.name) === figure.name ? [] : [entry.name]),
    ...(entry.rank === 'private' ? [] : [msg(`skirmish.rank.${entry.rank}`)]),
    ...(entry.size === 'normal' ? [] : [msg(`skirmish.print.size.${entry.size}`)]),
    ...(entry.kind === 'vehicle' ? (['armored', 'tracked'] as const).filter((it) => entry[it]) : []).map(
      (it) => msg(`skirmish.field.${it}`),
    ),
    msg('skirmish.sheet.points', { value: costOf(figure.sheet).value }),
  ])
}

export function nameplate(figure: Context, style: TextStyle, portraitSize: number): Block {
  const { name, accent } = figure
  const words = stack(
    [fitted([[name, style]], TIGHT, 0.75), text(identityOf(figure), { ...FINE, color: accent }, TIGHT)],
    1,
  )
  return row([words, likenessCell(figure, portraitSize)], 3)
}

/** Boxes, then the words for them. */
export function tick(label: string, count: number, ticked: number, style: TextStyle = FINE): Block {
  const width = count * BOX.size * 1.2 + Math.floor((count - 1) / 5) * BOX.size * 0.35
  return together(
    row([{ width, block: track(count, ticked, BOX) }, fitted([[label, style]], TIGHT, 0.5)], 1.5, 'middle'),
  )
}

/** Squares for a magazine's points or for rounds, diamonds for spare magazines. */
function supply({ t, sheet, accent }: Context, weapon: Carried): Block {
  const { left, capacity, spares, maxSpares } = ammunitionOf(sheet, weapon)
  if (capacity + maxSpares > MOST_BOXES) {
    const key = maxSpares > 0 ? 'skirmish.sheet.magazineLine' : 'skirmish.sheet.roundsLine'
    return fitted([[t(key, { left, capacity, spares }), STYLES.small]], TIGHT)
  }
  const points = track(capacity, capacity - left, BOX)
  const magazines = track(maxSpares, maxSpares - spares, { ...BOX, color: accent, diamonds: true })
  const own = capacity * BOX.size * 1.2 + Math.floor(capacity / 5) * BOX.size * 0.35
  return (width, fonts) => {
    const abreast = own + 3 + maxSpares * BOX.size * 1.3 <= width
    return (
      abreast ? row([{ width: own || 1, block: points }, magazines], 3) : stack([points, magazines], 1.4)
    )(width, fonts)
  }
}

/** The name, the damage and the ammunition. */
const weaponRow = lineOf([null, 20, 82], 3)

/** A column's heading. */
export const label = (words: string, options?: TextOptions): Block => fitted([[words, LABEL]], options, 0.5)

export function weaponHeadings({ t }: Pick<Translator, 't'>): Block {
  return weaponRow(
    label(t('skirmish.field.weapons')),
    label(t('skirmish.print.damage'), { align: 'center' }),
    label(t('skirmish.sheet.rounds')),
  )
}

export function weapons(figure: Context, gap = 2): Block {
  const { sheet, say, number } = figure
  const lines = sheet.weapons.map((weapon) => {
    const { entry } = weapon
    const mount = mountOf(sheet, weapon)
    const facts = [
      ...(mount === 'hand' ? [] : [msg(`skirmish.mount.${mount}`)]),
      ...weaponRanges(entry),
      ...weaponTraits(entry),
      ...weaponNotes(sheet, weapon),
    ]
    const words: Span[] = [
      [say(entry.name), STYLES.smallStrong],
      [
        facts.length > 0
          ? `  ${dotted(
              figure,
              facts.map((it) => say(it).replaceAll(' ', '\u00a0')),
            )}`
          : '',
        FINE,
      ],
    ]
    const damage = marked(number(entry.damage), { ...STYLES.strong, size: 8.4 }, sourceOf(entry, 'damage'))
    const boxes = padded(supply(figure, weapon), { top: 1 })
    return together(weaponRow(rich(words, TIGHT), fitted(damage, { align: 'center', leading: 1 }), boxes))
  })
  return stack(lines, gap)
}

/** Ticks side by side, each as wide as it needs. */
export function ticksAbreast(ticks: [label: string, count: number, ticked: number][]): Block {
  return (width, fonts) => {
    const cells = ticks.map(([label, count, ticked]) => ({
      share: measure([[label, FINE]], fonts) + count * BOX.size * 1.2 + 3,
      block: tick(label, count, ticked),
    }))
    return together(row(cells, 2))(width, fonts)
  }
}

/** Shock and stress last only for a fight, so their boxes start empty. */
export function stateTicks({ t }: Context, { wounds, condition }: Body): [string, number, number][] {
  return [
    [t('skirmish.sheet.wounds'), WOUND_BOXES, wounds.length],
    [t('skirmish.print.shock'), WOUND_BOXES, 0],
    [t('skirmish.print.stress'), STRESS_BOXES, 0],
    [t('skirmish.print.out'), 1, Number(condition !== 'conscious')],
  ]
}

function harmOf({ wounds, condition }: Body): Label[] {
  return [
    ...(condition === 'conscious' ? [] : [msg(`skirmish.condition.${condition}`)]),
    ...wounds.map(woundLabel),
  ]
}

/** A hurt crew member shoots with a score of their own, which the vehicle's does not show. */
function crewHarm({ t, say, number, sheet, rules }: Context): string[] {
  return crewOf(sheet).flatMap((body, seat) => {
    if (harmOf(body).length === 0) return []
    const shooting = `${t('skirmish.score.shooting')} ${number(scoreOf(sheet, rules, 'shooting', body).value)}`
    const label = t('skirmish.sheet.seat', { number: seat + 1 })
    return t('common.labelled', { label, value: say([shooting, ...harmOf(body)]) })
  })
}

/** Wounds in words and the paces that they forbid, then whatever the user has written. */
export function remarks(figure: Context): Block {
  const { t, say, sheet, rules, shows, accent, dossier } = figure
  const { story, notes, gmNotes } = dossier.character
  const wounds = vehicleOf(sheet) ? [] : sheet.state.wounds
  const barred = pacesBarredByWounds(wounds, rules).map((pace) => msg(`skirmish.pace.${pace}`))
  const harm = [
    say(harmOf(sheet.state)),
    barred.length > 0 ? t('skirmish.print.barred', { paces: say(barred) }) : '',
    ...crewHarm(figure),
  ].filter(Boolean)
  const written = [
    [t('character.notes'), shows('notes') ? notes : ''],
    [t('character.story'), shows('notes') ? story : ''],
    [t('character.gmNotes'), gmNotes],
  ] as const
  const heading = { ...LABEL, color: accent }
  const style = { ...STYLES.small, size: 7 }
  const paragraphs = written.map(([label, words]) => {
    const spans = markdownSpans(words, style)
    return spans.length > 0 && rich([[`${label}  `, heading], ...spans], TIGHT)
  })
  return stack(
    [runIn([t('skirmish.sheet.state'), heading], [dotted(figure, harm), style], TIGHT), ...paragraphs],
    1.2,
  )
}
