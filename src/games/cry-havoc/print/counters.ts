import { chunk } from 'es-toolkit/array'
import type { BatchRequest, Pages } from '@/print/games'
import { centredIn, row, space, stack, together, type Block } from '@/print/layout/block'
import type { Canvas, Color, Picture, Rect } from '@/print/layout/canvas'
import { addCards, MM, type Card, type CardSize } from '@/print/layout/cards'
import { fitted, measure } from '@/print/layout/text'
import { INK, MUTED, STYLES, tint } from '@/print/layout/theme'
import type { TextStyle } from '@/print/layout/wrap'
import { msg, type Label } from '@/core/i18n/message'
import { numbered } from '@/core/i18n/numbering'
import { animalFigures } from '@/games/cry-havoc/rules/animals'
import type { Mount } from '@/games/cry-havoc/rules/entries'
import { isElite, profileOf, statusCode } from '@/games/cry-havoc/rules/figure'
import { faceName, facesOf, score, scoreField } from '@/games/cry-havoc/rules/scores'
import { healed, type Sheet } from '@/games/cry-havoc/rules/sheet'
import { SCORES } from '@/games/cry-havoc/rules/vocabulary'
import type { Mark } from '@/core/emblem/marks'
import { markOf } from '@/games/cry-havoc/rules/likeness'
import { contextOf, type Context } from './context'
import { bookMark, CENTRED, entryMark } from './parts'
import { sign } from './sign'

const SIDE = 20 * MM
/** Two faces, back to back once folded. */
const SIZE: CardSize = { width: 2 * SIDE, height: SIDE, padding: 3 }
const STRIP = 8
const MIDDLE = SIDE - 2 * SIZE.padding - 2 * STRIP - 0.5
const NAME: TextStyle = { ...STYLES.smallStrong, size: 6 }
const SMALLEST_NAME = 0.75
const KEPT_END = 3
const DASH = 2

interface Side {
  name: string
  caption: Label
  /** At the foot, on the right. */
  code: string
  /** ATT, DEF and MVT; null for one that this face has not. */
  scores: (number | null)[]
  emblem: Mark
  portrait: Picture | null
  harmed: boolean
}

/** A name that is too long loses its middle, as its number is at the end. */
function nameStrip(name: string): Block {
  const letters = [...name.replace(/\s+/g, ' ')]
  return (width, fonts) => {
    let shown = letters.join('')
    const isTooLong = (): boolean => measure([[shown, NAME]], fonts) * SMALLEST_NAME > width
    for (let kept = Math.min(30, letters.length - KEPT_END - 1); kept > 0 && isTooLong(); kept--)
      shown = [...letters.slice(0, kept), '…', ...letters.slice(-KEPT_END)].join('')
    return centredIn(STRIP, fitted([[shown, NAME]], CENTRED, 0.5))(width, fonts)
  }
}

function face({ t, say, number, accent }: Context, side: Side): Block {
  const { name, caption, code, scores, emblem, portrait, harmed } = side
  const figures = SCORES.map((key, index) => {
    const value = scores[index] ?? null
    if (value === null) return centredIn(MIDDLE / 3, space(0))
    const label = fitted([[t(`cry-havoc.short.${key}`), { ...STYLES.label, size: 3.8, tracking: 0 }]])
    const figure = fitted(
      [[number(value), { ...STYLES.numeral, size: 10.5 }]],
      { align: 'right', leading: 1 },
      0.4,
    )
    return centredIn(MIDDLE / 3, row([{ width: 8.5, block: label }, figure], 0.5, 'middle'))
  })
  const picture = centredIn(MIDDLE, sign(25, emblem, harmed ? tint(accent, 0.55) : accent, portrait))
  const hasScores = scores.some((it) => it !== null)
  const foot = row(
    [
      fitted([[say(caption), { ...STYLES.small, size: 5.2, color: harmed ? INK : MUTED }]], {}, 0.4),
      code !== '' && { width: 19, block: fitted([[code, NAME]], { align: 'right' }, 0.4) },
    ],
    1,
    'middle',
  )
  const middle = row([picture, hasScores && { width: 22, block: stack(figures) }], 2)
  return stack([nameStrip(name), middle, centredIn(STRIP, foot)])
}

/** The band's colour along the top, a tint behind a harmed face, and the line to fold on. */
function decorate(sides: Side[], accent: Color, canvas: Canvas, { x, y }: Rect): void {
  sides.forEach(({ harmed }, index) => {
    const area = { x: x + index * SIDE, y, width: SIDE, height: SIDE }
    if (harmed) canvas.rect(area, { fill: tint(accent, 0.09) })
    canvas.rect({ ...area, height: 2.2 }, { fill: accent })
  })
  for (let top = y + DASH; top + DASH < y + SIDE; top += 2 * DASH)
    canvas.line(
      [
        [x + SIDE, top],
        [x + SIDE, top + DASH],
      ],
      MUTED,
      0.3,
    )
}

/** Each counter's faces in twos: healthy and wounded, stunned and dead, then the same in the saddle. */
function figureSides(context: Context, name: string, sheet: Sheet, portrait: Picture | null): Side[] {
  const subject = { sheet, rules: context.rules }
  const { marksmanship } = sheet.build
  const code = statusCode(profileOf(sheet)) + (isElite(subject) ? '•' : '')
  return facesOf(sheet).map((it): Side => {
    const { mounted, condition } = it
    const down = condition === 'stunned' || condition === 'dead'
    const aim = marksmanship !== 0 && !down ? ` ${context.signed(marksmanship)}` : ''
    return {
      name,
      caption: context.say(faceName(it)) + bookMark(subject, it),
      code: condition === 'dead' ? '' : code + aim,
      scores: SCORES.map((key) => (scoreField(key, it) ? score(subject, key, it).value : null)),
      emblem: down ? condition : mounted ? 'horse' : markOf(sheet),
      portrait: down || mounted ? null : portrait,
      harmed: condition !== 'healthy',
    }
  })
}

/** The mount once its rider is off it. */
function mountSides({ t, name }: Context, mount: Mount): Side[] {
  const both = { name, code: '', portrait: null }
  const caption = t('cry-havoc.field.mount') + entryMark(mount)
  return [
    { ...both, caption, scores: SCORES.map((key) => mount[key]), emblem: 'horse', harmed: false },
    { ...both, caption: msg('cry-havoc.sheet.mount.dead'), scores: [], emblem: 'dead', harmed: true },
  ]
}

function countersOf(context: Context): Card[] {
  const { say, name, sheet, portrait, accent } = context
  const animals = animalFigures(sheet)
  const names = numbered(animals.map((it) => say(it.name)))
  const sides = [
    ...figureSides(context, name, healed(sheet), portrait),
    ...(sheet.build.mount ? mountSides(context, sheet.build.mount.entry) : []),
    ...animals.flatMap((animal, index) => figureSides(context, names[index] ?? '', animal.sheet, null)),
  ]
  return chunk(sides, 2).map((pair) => ({
    characterId: context.dossier.id,
    body: together(
      row(
        pair.map((side) => face(context, side)),
        2 * SIZE.padding,
      ),
    ),
    sequel: () => space(0),
    decorate: (canvas, area) => decorate(pair, accent, canvas, area),
  }))
}

export function counters({ characters, translator }: BatchRequest): Pages {
  const cards = characters.map(contextOf).flatMap(countersOf)
  return (press) => addCards(press, { size: SIZE, cards, legend: translator.t('cry-havoc.print.fold') })
}
