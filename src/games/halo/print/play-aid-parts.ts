import { chunk } from 'es-toolkit/array'
import type { CampaignRequest } from '@/print/games'
import { row, stack, type Block } from '@/print/layout/block'
import { MARKS } from '@/print/layout/marks'
import { fitted } from '@/print/layout/text'
import { MUTED, STYLES } from '@/print/layout/theme'
import { rowsNeeded, track, unitFor } from '@/print/layout/track'
import type { Span } from '@/print/layout/wrap'
import { newCharacter } from '@/core/records/records'
import { thresholds } from '@/games/halo/rules/health'
import { isMachine } from '@/games/halo/rules/machines'
import { hitPoints, shieldPoints } from '@/games/halo/rules/pools'
import { blankSheet, type Sheet } from '@/games/halo/rules/sheet'
import { contextOf, type Context } from './context'

const BOX_SIZES = [7.4, 6.6, 5.8, 5.2]
const SMALLEST_BOX = 5.2
const ROW_GAP = 1.6
const BAND_GAP = 3

/** For a sheet that is no stored character's: a fighter's, or nobody's. */
export function contextFor(
  { setting, translator, shows }: CampaignRequest,
  sheet: Sheet = blankSheet(),
  name = '',
): Context {
  const dossier = { ...setting, id: '', character: newCharacter(setting.game.id, '', sheet), portrait: null }
  return contextOf({ translator, shows, dossier, name, portrait: null, fillable: false })
}

export function legendOf({ t }: Pick<Context, 't'>): string {
  return t('halo.print.legend', { book: MARKS.book, user: MARKS.user })
}

/** A run of boxes, and the words at its end. */
interface Band {
  points: number
  spent: number
  caption: string
  strong?: boolean
}

export interface TrackShape {
  /** How many of the four bands of PV stand side by side. */
  abreast: 1 | 2 | 4
  /** The rows that a band may take before its boxes count for more than a point. */
  rows: number
  /** Says what each threshold does. */
  outcomes: boolean
}

function bandsOf(context: Context, outcomes: boolean): Band[] {
  const { t, number } = context
  const pool = hitPoints(context)
  let ceiling = pool.max.value
  return thresholds(context).map(({ at, effect, crossed }) => {
    const top = ceiling
    ceiling = Math.min(top, at.value)
    const limit = at.value === 0 ? number(0) : `≤${number(at.value)}`
    const caption = outcomes ? `${limit} ${t(`halo.aid.threshold.${effect}`)}` : limit
    return { points: top - ceiling, spent: top - pool.current, caption, strong: crossed }
  })
}

/** Draws its boxes at the width that it is given, and says what each is worth. */
export interface Meter {
  boxes: Block
  unit: number
}

function plainMeter(max: number, current: number, width: number, rows: number, color = MUTED): Meter {
  const size = BOX_SIZES.find((it) => rowsNeeded(max, width, it) <= rows) ?? SMALLEST_BOX
  const unit = unitFor(max, width, size, rows)
  return { boxes: track(max, max - current, { size, color }, unit), unit }
}

/** The PV in four bands, each ending on its threshold. A machine has none to mark. */
export function healthMeter(context: Context, width: number, { abreast, rows, outcomes }: TrackShape): Meter {
  const { max, current } = hitPoints(context)
  if (isMachine(context.sheet)) return plainMeter(max.value, current, width, (rows * 4) / abreast)
  const bands = bandsOf(context, outcomes)
  const captionWidth = outcomes ? 38 : 13
  const room = (width - BAND_GAP * (abreast - 1)) / abreast - captionWidth - 1
  const longest = Math.max(...bands.map(({ points }) => points))
  const size = BOX_SIZES.find((it) => rowsNeeded(longest, room, it) <= 1) ?? SMALLEST_BOX
  const unit = unitFor(longest, room, size, rows)
  const cells = bands.map(({ points, spent, caption, strong }) => {
    const words: Span = [caption, { ...(strong ? STYLES.smallStrong : STYLES.note), size: 6.4 }]
    const boxes = track(points, spent, { size, color: MUTED }, unit)
    return row([boxes, { width: captionWidth, block: fitted([words], { leading: 1 }, 0.4) }], 1, 'middle')
  })
  const ranks = chunk(cells, abreast).map((rank) => row(rank, BAND_GAP))
  return { boxes: stack(ranks, ROW_GAP), unit }
}

export function shieldMeter(context: Context, width: number, rows: number): Meter | null {
  const { max, current } = shieldPoints(context)
  return max.value > 0 ? plainMeter(max.value, current, width, rows, context.accent) : null
}
