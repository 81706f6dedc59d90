import { padded, row, stack, type Block } from '@/print/layout/block'
import { marked } from '@/print/layout/marks'
import { hairline } from '@/print/layout/table'
import { fitted, rich, text } from '@/print/layout/text'
import { INK, MUTED, RULE, STYLES } from '@/print/layout/theme'
import { rowsNeeded, track, unitFor } from '@/print/layout/track'
import type { Span } from '@/print/layout/wrap'
import { FATIGUE_STAGES, fatigueLimit } from '@/games/halo/rules/fatigue'
import { thresholds } from '@/games/halo/rules/health'
import { isMachine } from '@/games/halo/rules/machines'
import { fatePoints, hitPoints, shieldPoints, type Pool } from '@/games/halo/rules/pools'
import { MAX_BLEEDS } from '@/games/halo/rules/sheet'
import { section, type Context } from './context'
import { figureField } from './fields'
import { gauge, scaleNote, sourceOfTotal } from './figures'

const FIGURE_WIDTH = 52
const FIELD_WIDTH = 29
const LARGEST_FIELD_TEXT = 16
const OUTCOME_WIDTH = 56
const GAP = 5
const BOX_SIZES = [10.4, 9.4, 8.2, 6.6]
const SMALLEST_BOX = 6.6

/** A stretch of a track, and what happens once it is all ticked. */
interface Band {
  points: number
  spent: number
  limit: Span[]
  outcome: Span[]
}

/** One row per band, in the largest boxes that fit, else in small ones worth several points. */
function bands(context: Context, list: Band[], sizes: number[]): Block {
  const longest = Math.max(...list.map(({ points }) => points))
  return (width, fonts) => {
    const room = width - OUTCOME_WIDTH - GAP
    const size = sizes.find((it) => rowsNeeded(longest, room, it) <= 1) ?? SMALLEST_BOX
    const unit = unitFor(longest, room, size, 2)
    const rows = list.map(({ points, spent, limit, outcome }) => {
      const words = stack([fitted(limit, { leading: 1 }), fitted(outcome, { leading: 1.1 })])
      const boxes = track(points, spent, { size, color: MUTED }, unit)
      return row([boxes, { width: OUTCOME_WIDTH, block: words }], GAP, 'middle')
    })
    return stack([...rows, scaleNote(context, unit)], 3.2)(width, fonts)
  }
}

const figureOf = (spans: Span[]): Block => fitted(spans, { leading: 1.05 }, 0.4)

function meter(label: string, figure: Block, boxes: Block): Block {
  const heading = stack([fitted([[label, STYLES.label]]), figure])
  return row([{ width: FIGURE_WIDTH, block: heading }, boxes], GAP, 'middle')
}

/** A form field where the figure would be, with what follows the figure beside it. */
function typedFigure(context: Context, name: string, size: number, after: Span[] = []): Block | null {
  const typed = figureField(context, name, Math.min(size, LARGEST_FIELD_TEXT))
  const cells = [{ width: FIELD_WIDTH, block: typed }, figureOf(after)]
  return typed && padded(row(cells, 0, 'middle'), { top: 1 })
}

function outOf(context: Context, name: string, { current, max }: Pool, size: number): Block {
  const { number } = context
  const limit = marked(` / ${number(max.value)}`, { ...STYLES.body, color: MUTED }, sourceOfTotal(max))
  return (
    typedFigure(context, name, size - 3, limit) ??
    figureOf([[number(current), { ...STYLES.display, size }], ...limit])
  )
}

function health(context: Context): Block {
  const { t } = context
  const pool = hitPoints(context)
  let ceiling = pool.max.value
  const list = thresholds(context).map(({ at, effect, crossed }): Band => {
    // An adjusted threshold may lie above the one before it.
    const top = ceiling
    ceiling = Math.min(top, at.value)
    return {
      points: top - ceiling,
      spent: top - pool.current,
      limit: [[t('halo.print.threshold', { at: at.value }), STYLES.strong]],
      outcome: [
        [
          t(`halo.print.threshold.${effect}`),
          { ...STYLES.note, ...(crossed && { color: INK, font: 'bold' }) },
        ],
      ],
    }
  })
  return meter(t('halo.hitPoints'), outOf(context, 'hitPoints', pool, 26), bands(context, list, BOX_SIZES))
}

/** A machine has no thresholds to mark. */
function structure(context: Context): Block {
  const pool = hitPoints(context)
  const max = pool.max.value
  const boxes = gauge(context, max, max - pool.current, { size: SMALLEST_BOX, color: MUTED }, 12)
  return meter(context.t('halo.hitPoints'), outOf(context, 'hitPoints', pool, 26), boxes)
}

function shield(context: Context): Block | null {
  const pool = shieldPoints(context)
  const max = pool.max.value
  if (max === 0) return null
  const boxes = gauge(context, max, max - pool.current, { size: SMALLEST_BOX, color: context.accent }, 3)
  return meter(context.t('halo.print.shield'), outOf(context, 'shieldPoints', pool, 15), boxes)
}

function fatigue(context: Context): Block {
  const { t, number, signed, sheet, rules } = context
  let floor = 0
  const list = FATIGUE_STAGES.map((stage): Band => {
    const limit = fatigueLimit(context, stage)
    const penalty = rules.tables[`fatigue.${stage}Penalty`]
    const start = floor
    floor = Math.max(start, limit.value)
    return {
      points: floor - start,
      spent: sheet.state.fatigue - start,
      limit: marked(
        `${t(`halo.fatigueLimit.${stage}`)} ${number(limit.value)}`,
        STYLES.strong,
        sourceOfTotal(limit),
      ),
      outcome: marked(
        t('halo.print.onTests', { amount: signed(penalty.value) }),
        STYLES.note,
        penalty.source,
      ),
    }
  })
  const figure =
    typedFigure(context, 'fatigue', 12) ?? figureOf([[number(sheet.state.fatigue), STYLES.numeral]])
  return meter(t('halo.fatigue'), figure, bands(context, list, []))
}

function fateAndBleeds(context: Context): Block {
  const { t, sheet, accent } = context
  const pool = fatePoints(context)
  const max = pool.max.value
  const diamonds = gauge(
    context,
    max,
    max - pool.current,
    { size: 11, color: accent, weight: 0.9, diamonds: true },
    2,
  )
  const bleeds = stack(
    [
      text(t('halo.bleeds'), STYLES.label),
      row(
        [
          {
            width: 32,
            block:
              figureField(context, 'bleeds', 12) ??
              track(MAX_BLEEDS, sheet.state.bleeds, { size: 9, color: MUTED }),
          },
          rich([[t('halo.print.bleedCost'), STYLES.note]], { leading: 1.05 }),
        ],
        3,
        'middle',
      ),
    ],
    1.5,
  )
  return row(
    [
      meter(t('halo.fatePoints.short'), outOf(context, 'fatePoints', pool, 15), diamonds),
      { width: 96, block: bleeds },
    ],
    GAP,
    'middle',
  )
}

export function vitals(context: Context): Block {
  const rule = padded(hairline(RULE), { top: 4.5, bottom: 4.5 })
  const screen = shield(context)
  const tracks = isMachine(context.sheet)
    ? [structure(context)]
    : [health(context), rule, fatigue(context), rule, fateAndBleeds(context)]
  const body = stack([screen, screen && rule, ...tracks])
  const remark = isMachine(context.sheet) ? undefined : context.t('halo.print.tickLost')
  return section(context, context.t('halo.print.vitals'), body, remark)
}
