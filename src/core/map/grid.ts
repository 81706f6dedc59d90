import type { BattleMap } from './map'
import { ahead, tidy, type Point } from './plane'

type Grid = BattleMap['grid']

/** A hex, in axial coordinates: `q` runs along a row, and `r` counts the rows. */
export interface Hex {
  q: number
  r: number
}

const ROW_HEIGHT = Math.sqrt(3) / 2
/** From a hex's centre to a corner, in a grid of size 1. */
export const HEX_RADIUS = 1 / Math.sqrt(3)

export const centreOfHex = ({ q, r }: Hex, size: number): Point =>
  tidy({ x: (q + r / 2 + 0.5) * size, y: (r * ROW_HEIGHT + HEX_RADIUS) * size })

export const cornersOfHex = (centre: Point, size: number): Point[] =>
  [30, 90, 150, 210, 270, 330].map((angle) => ahead(centre, angle, HEX_RADIUS * size))

export function hexAt({ x, y }: Point, size: number): Hex {
  const r = (y / size - HEX_RADIUS) / ROW_HEIGHT
  const q = x / size - 0.5 - r / 2
  const [nearQ, nearR, nearS] = [Math.round(q), Math.round(r), Math.round(-q - r)]
  const [offQ, offR, offS] = [Math.abs(nearQ - q), Math.abs(nearR - r), Math.abs(nearS + q + r)]
  if (offQ > offR && offQ > offS) return { q: 0 - nearR - nearS, r: nearR + 0 }
  return { q: nearQ + 0, r: offR > offS ? 0 - nearQ - nearS : nearR + 0 }
}

/** Every hex whose centre is on the map. */
export function hexesOf({
  width,
  height,
  grid: { size },
}: Pick<BattleMap, 'width' | 'height' | 'grid'>): Hex[] {
  const hexes: Hex[] = []
  for (let r = 0; centreOfHex({ q: 0, r }, size).y <= height; r++)
    for (let q = 0 - Math.floor(r / 2); centreOfHex({ q, r }, size).x <= width; q++) hexes.push({ q, r })
  return hexes
}

/** Where a figure dropped at a point stands: at the centre of its hex, or else just there. */
export const standingPoint = (point: Point, { kind, size }: Grid): Point =>
  kind === 'hex' ? centreOfHex(hexAt(point, size), size) : tidy(point)
