// A direction is one of a hex's six sides, counted clockwise from the right.
import { centreOfHex, hexAt, type Hex } from '@/core/map/grid'
import { ahead, bearing, between, isInArc, type Point } from '@/core/map/plane'

export const DIRECTIONS = [0, 1, 2, 3, 4, 5]
export const SIDE = 60
const ALONG = [1, 0, -1, -1, 0, 1]
const DOWN = [0, 1, 1, 0, -1, -1]

/** A hex with the direction that a figure on it faces. */
export interface Stand extends Hex {
  facing: number
}

export const turned = (direction: number, sides: number): number => (((direction + sides) % 6) + 6) % 6

export const beside = ({ q, r }: Hex, direction: number): Hex => ({
  q: q + (ALONG[direction] ?? 0),
  r: r + (DOWN[direction] ?? 0),
})

/** No map has so many rows. */
export const keyOf = ({ q, r }: Hex): number => q * 100_000 + r

export const hexesApart = (a: Hex, b: Hex): number =>
  (Math.abs(a.q - b.q) + Math.abs(a.r - b.r) + Math.abs(a.q + a.r - b.q - b.r)) / 2

/** Not rounded, unlike a stored point, so that a hex on the edge of an arc is in it. */
const exactly = ({ q, r }: Hex): Point => ({ x: q + r / 2, y: (r * Math.sqrt(3)) / 2 })

export const directionTo = (from: Hex, to: Hex): number =>
  turned(Math.round(bearing(exactly(from), exactly(to)) / SIDE), 0)

/** By default, the arc of its three front hexes. */
export const isAhead = (from: Stand, hex: Hex, spread = 2 * SIDE): boolean =>
  isInArc(exactly(from), from.facing * SIDE, spread, exactly(hex))

export const isBehind = (from: Stand, hex: Hex): boolean =>
  isAhead({ ...from, facing: turned(from.facing, 3) }, hex)

/** The hexes between two others, twice: a line along an edge has one hex on its left and another on its right. */
export function linesBetween(from: Hex, to: Hex): Hex[][] {
  const [a, b, length] = [centreOfHex(from, 1), centreOfHex(to, 1), hexesApart(from, to)]
  return [-90, 90].map((aside) =>
    Array.from({ length: Math.max(0, length - 1) }, (_, at) =>
      hexAt(ahead(between(a, b, (at + 1) / length), bearing(a, b) + aside, 0.004), 1),
    ),
  )
}
