import diagram from '@resources/body-diagram.json' with { type: 'json' }
import { sum } from 'es-toolkit/math'
import { drawLaid, row, single, stack, type Block } from '@/print/layout/block'
import type { Canvas, Point } from '@/print/layout/canvas'
import { hairline, lineOf, ruledRow } from '@/print/layout/table'
import { fitted, rich, text } from '@/print/layout/text'
import { INK, MUTED, PAPER, RULE, STYLES, tint } from '@/print/layout/theme'
import { track } from '@/print/layout/track'
import { describeHandicap, handicapsOn, hasHandicap } from '@/games/halo/rules/handicaps'
import { LOCATION_FACES } from '@/games/halo/rules/health'
import type { Handicap } from '@/games/halo/rules/sheet'
import { BODY_PARTS, type BodyPart } from '@/games/halo/rules/vocabulary'
import { section, type Context } from './context'

/** Seen from the front: the character's right is on the left of the page. */
const SIDES = [
  ['head', 'rightArm', 'rightLeg'],
  ['torso', 'leftArm', 'leftLeg'],
] as const
/** The thresholds give two light handicaps and one heavy. */
const BOXES = { light: 2, heavy: 1 }
const FIGURE_WIDTH = 84
const SCALE = 0.74
/** Pointing at the chest keeps the torso's line clear of the arm. */
const CHEST_LIFT = 18
const CALLOUT_GAP = 4
const TITLE_HEIGHT = STYLES.strong.size * 1.22

function handicapLine({ t, say, sheet }: Context, part: BodyPart, severity: Handicap['severity']): Block {
  const taken = handicapsOn(sheet, part, severity).length
  const style = severity === 'heavy' ? { size: 7, color: INK, weight: 1.1 } : { size: 7, color: MUTED }
  const name = t(`halo.print.handicap.${severity}`, { count: taken > BOXES[severity] ? taken : 0 })
  const effect = say(describeHandicap({ part, severity })).replace(' ÷ ', '\u00a0÷\u00a0')
  const words = rich(
    [
      [`${name} `, { ...STYLES.smallStrong, size: 7 }],
      [effect, { ...STYLES.note, size: 7, color: taken ? INK : MUTED }],
    ],
    { leading: 1.1 },
  )
  return row([{ width: 15.6, block: track(BOXES[severity], taken, style) }, words], 3)
}

function callout(context: Context, part: BodyPart): Block {
  const { t, accent } = context
  const faces = text(LOCATION_FACES[part].join('–'), { ...STYLES.strong, color: accent }, { align: 'right' })
  const name = text(t(`halo.bodyPart.${part}`), { ...STYLES.label, size: 6.4, color: INK })
  const title = stack([row([name, { width: 26, block: faces }], 0, 'middle'), hairline(accent)])
  return stack([title, handicapLine(context, part, 'light'), handicapLine(context, part, 'heavy')], 2.5)
}

/** A wounded part is darker and more thickly outlined, which survives a black and white printer. */
function drawBody({ sheet, accent }: Context, canvas: Canvas, origin: Point): void {
  for (const part of BODY_PARTS) {
    const strength = hasHandicap(sheet, part, 'heavy') ? 0.8 : hasHandicap(sheet, part) ? 0.4 : 0.08
    const outline = hasHandicap(sheet, part) ? { stroke: INK, weight: 1.2 } : { stroke: accent, weight: 0.7 }
    canvas.shape(diagram.parts[part], origin, SCALE, { fill: tint(accent, strength), ...outline })
  }
}

function drawLeader({ accent }: Context, canvas: Canvas, from: Point, [x, y]: Point): void {
  const run = Math.min(Math.abs(y - from[1]), Math.abs(x - from[0]) - 2) * Math.sign(x - from[0])
  canvas.line([from, [x - run, from[1]], [x, y]], accent, 0.4)
  canvas.rect({ x: x - 1.3, y: y - 1.3, width: 2.6, height: 2.6 }, { fill: PAPER, stroke: INK, weight: 0.6 })
}

function bodyDiagram(context: Context, minHeight: number): Block {
  return (width, fonts) => {
    const side = (width - FIGURE_WIDTH) / 2
    const columns = SIDES.map((parts) =>
      parts.map((part) => ({ part, laid: callout(context, part)(side, fonts) })),
    )
    const heights = [0, 1, 2].map((rank) => Math.max(...columns.map((it) => it[rank]?.laid.height ?? 0)))
    const needed = sum(heights)
    const height = Math.max(minHeight, diagram.height * SCALE, needed + 2 * CALLOUT_GAP)
    return single(height, (canvas, x, y) => {
      const origin: Point = [
        x + (width - diagram.width * SCALE) / 2,
        y + (height - diagram.height * SCALE) / 2,
      ]
      drawBody(context, canvas, origin)
      columns.forEach((column, index) => {
        let top = y
        column.forEach(({ part, laid }, rank) => {
          const [across = 0, down = 0] = diagram.centres[part]
          const lift = part === 'torso' ? CHEST_LIFT : 0
          const edge: Point = [index === 0 ? x + side : x + width - side, top + TITLE_HEIGHT + 0.2]
          drawLaid(laid, canvas, index === 0 ? x : edge[0], top)
          drawLeader(context, canvas, edge, [origin[0] + across * SCALE, origin[1] + (down - lift) * SCALE])
          top += (heights[rank] ?? 0) + (height - needed) / 2
        })
      })
    })
  }
}

export function wounds(context: Context, minHeight: number): Block {
  const { t } = context
  return section(context, t('halo.section.wounds'), bodyDiagram(context, minHeight), t('halo.print.location'))
}

/** A line for each part of the body, where there is no room to draw it. */
export function woundList(context: Context): Block {
  const { t, accent } = context
  const line = lineOf([20, 49, 86, null], 4, 'middle')
  const rows = BODY_PARTS.toSorted((a, b) => LOCATION_FACES[a][0] - LOCATION_FACES[b][0]).map((part) => {
    const cells = line(
      text(LOCATION_FACES[part].join('–'), { ...STYLES.smallStrong, color: accent }),
      fitted([[t(`halo.bodyPart.${part}`), { ...STYLES.label, color: INK, tracking: 0.03 }]]),
      handicapLine(context, part, 'light'),
      handicapLine(context, part, 'heavy'),
    )
    return ruledRow(cells, 0.8, RULE)
  })
  return section(context, t('halo.section.wounds'), stack(rows), t('halo.print.location'))
}
