import { single, type Block } from './block'
import type { Canvas, Color } from './canvas'
import { INK, PAPER } from './theme'

export interface TrackStyle {
  /** The side of a box. */
  size: number
  color: Color
  weight?: number
  diamonds?: boolean
}

const GROUP = 5
const ROUND_UNITS = [1, 2, 5]

const pitchOf = (size: number): number => size * 1.2
const groupGapOf = (size: number): number => size * 0.35

/** Rows hold whole groups of five, so that boxes can be counted at a glance. */
function boxesPerRow(count: number, width: number, size: number): number {
  const pitch = pitchOf(size)
  const groupWidth = GROUP * pitch + groupGapOf(size)
  const groups = Math.floor((width + groupWidth - (GROUP - 1) * pitch - size) / groupWidth)
  const loose = Math.max(0, Math.floor((width - groups * groupWidth + pitch - size) / pitch))
  return count <= groups * GROUP + loose || groups === 0
    ? Math.max(1, groups * GROUP + loose)
    : groups * GROUP
}

export function rowsNeeded(count: number, width: number, size: number): number {
  return Math.ceil(count / boxesPerRow(count, width, size))
}

/** The fewest points per box (1, 2, 5, 10, 20…) with which `points` fit in `rows`. */
export function unitFor(points: number, width: number, size: number, rows: number): number {
  for (let decade = 1; ; decade *= 10) {
    const unit = ROUND_UNITS.find((it) => rowsNeeded(Math.ceil(points / (it * decade)), width, size) <= rows)
    if (unit) return unit * decade
  }
}

/** `spent` runs from 0 to 1: a box that is partly spent gets one stroke of its cross. */
function drawBox(canvas: Canvas, x: number, y: number, spent: number, style: TrackStyle): void {
  const { size, color, weight = 0.55, diamonds } = style
  const paint = { stroke: color, fill: PAPER, weight }
  const half = size / 2
  if (diamonds) canvas.shape('M1 0L2 1L1 2L0 1Z', [x, y], half, paint)
  else canvas.rect({ x, y, width: size, height: size }, paint)
  if (!(spent > 0)) return
  const arm = size * (diamonds ? 0.25 : 0.34)
  for (const slope of [-1, 1].slice(0, spent >= 1 ? 2 : 1)) {
    const ends = [-arm, arm].map((reach) => [x + half + reach, y + half + reach * slope] as const)
    canvas.line(ends, INK, Math.min(1.1, size / 7))
  }
}

/** Boxes to tick for `points`, `unit` to a box, with the `spent` ones crossed out. */
export function track(points: number, spent: number, style: TrackStyle, unit = 1): Block {
  const count = Math.ceil(points / unit)
  const { size } = style
  const pitch = pitchOf(size)
  return (width) => {
    if (count <= 0) return { height: 0, pieces: [] }
    const perRow = boxesPerRow(count, width, size)
    return single((Math.ceil(count / perRow) - 1) * pitch + size, (canvas, x, y) => {
      for (let index = 0; index < count; index++) {
        const column = index % perRow
        const left = x + column * pitch + Math.floor(column / GROUP) * groupGapOf(size)
        const worth = Math.min(unit, points - index * unit)
        drawBox(canvas, left, y + Math.floor(index / perRow) * pitch, (spent - index * unit) / worth, style)
      }
    })
  }
}
