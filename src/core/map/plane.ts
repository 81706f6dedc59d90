// Points, angles and segments. Angles are in degrees, clockwise from the right, since y goes downwards.
import { clamp } from 'es-toolkit/math'

export interface Point {
  x: number
  y: number
}
export type Segment = readonly [Point, Point]

/** How thick a wall is, so that nothing slips between two that meet. */
export const HAIRLINE = 0.01
const RADIANS = Math.PI / 180

export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2)

/** A length as it is shown, and so as the rules compare it. */
export const toTenth = (length: number): number => Math.round(length * 10) / 10

/** A point as it is stored. Adding zero turns -0 into 0. */
export const tidy = ({ x, y }: Point): Point => ({
  x: Math.round(x * 1000) / 1000 + 0,
  y: Math.round(y * 1000) / 1000 + 0,
})

/** The nearest point of a map of that size. */
export const keptWithin = ({ x, y }: Point, { width, height }: { width: number; height: number }): Point => ({
  x: clamp(x, 0, width),
  y: clamp(y, 0, height),
})

export const between = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
})

export const centreOf = (points: readonly Point[]): Point => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
})

export const wrapAngle = (angle: number): number => ((angle % 360) + 360) % 360

export const bearing = (from: Point, to: Point): number =>
  wrapAngle(Math.atan2(to.y - from.y, to.x - from.x) / RADIANS)

export const ahead = ({ x, y }: Point, angle: number, length: number): Point => ({
  x: x + Math.cos(angle * RADIANS) * length,
  y: y + Math.sin(angle * RADIANS) * length,
})

/** From 0 to 180. */
const angleBetween = (a: number, b: number): number => Math.abs(wrapAngle(a - b + 180) - 180)

/** `spread` is the whole width of the arc, whose edges belong to it. */
export const isInArc = (from: Point, facing: number, spread: number, point: Point): boolean =>
  angleBetween(bearing(from, point), facing) <= spread / 2 + 1e-6

export function segmentsOf(points: readonly Point[], closed = false): Segment[] {
  return points.flatMap((point, index): Segment[] => {
    const next = points[index + 1] ?? (closed ? points[0] : undefined)
    return next ? [[point, next]] : []
  })
}

export const lengthOf = (path: readonly Point[]): number =>
  segmentsOf(path).reduce((sum, [a, b]) => sum + distance(a, b), 0)

/** Where a point falls along a segment, from 0 to 1. */
export function shareAlong(point: Point, a: Point, b: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y]
  const share = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1)
  return Math.min(1, Math.max(0, share))
}

export const distanceToSegment = (point: Point, a: Point, b: Point): number =>
  distance(point, between(a, b, shareAlong(point, a, b)))

/** Its sign tells on which side of the line from `a` to `b` the point lies. */
const side = (a: Point, b: Point, point: Point): number =>
  (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)

/** How far along from `a` to `b`, from 0 to 1, it comes within a hairline of another segment; null if it never does. */
export function meeting(a: Point, b: Point, c: Point, d: Point): number | null {
  const [sideC, sideD] = [side(a, b, c), side(a, b, d)]
  const margin = HAIRLINE * distance(a, b)
  if ((sideC > margin && sideD > margin) || (sideC < -margin && sideD < -margin)) return null
  const [sideA, sideB] = [side(c, d, a), side(c, d, b)]
  if (sideC * sideD < 0 && sideA * sideB < 0) return sideA / (sideA - sideB)
  if (distanceToSegment(a, c, d) <= HAIRLINE) return 0
  const grazed = [c, d].filter((end) => distanceToSegment(end, a, b) <= HAIRLINE)
  if (grazed.length > 0) return Math.min(...grazed.map((end) => shareAlong(end, a, b)))
  return distanceToSegment(b, c, d) <= HAIRLINE ? 1 : null
}

export function isInside({ x, y }: Point, outline: readonly Point[]): boolean {
  let inside = false
  let a = outline.at(-1)
  for (const b of outline) {
    if (a && a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x)) inside = !inside
    a = b
  }
  return inside
}
