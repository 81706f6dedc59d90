// What the editor does to a map's features. Each function gives a new list.
import { clamp } from 'es-toolkit/math'
import type { NewId } from '@/core/data/zod'
import { isArea, type Feature, type FeatureOf, type Layout } from './map'
import {
  between,
  distance,
  distanceToSegment,
  HAIRLINE,
  segmentsOf,
  shareAlong,
  tidy,
  type Point,
  type Segment,
} from './plane'

type Size = Pick<Layout, 'width' | 'height'>

const LEAST_POINTS: Record<Feature['kind'], number> = {
  wall: 2,
  door: 2,
  cover: 2,
  ground: 3,
  level: 3,
  objective: 1,
  label: 1,
}

export const isSamePoint = (a?: Point, b?: Point): boolean => !!a && !!b && distance(a, b) <= HAIRLINE
/** A line that comes back to its start, such as a room's wall. */
const isLoop = ({ points }: Feature): boolean => points.length > 2 && isSamePoint(points[0], points.at(-1))

/** The feature on other points, less those that repeat. Null if too few are left. */
export function reshaped(feature: Feature, given: readonly Point[]): Feature | null {
  const points = given.map(tidy).filter((it, at, all) => !isSamePoint(it, all[at - 1]))
  if (isArea(feature) && isSamePoint(points[0], points.at(-1))) points.pop()
  return points.length < LEAST_POINTS[feature.kind] ? null : { ...feature, points }
}

export const replaced = (features: readonly Feature[], changed: readonly Feature[]): Feature[] => {
  const byId = new Map(changed.map((it) => [it.id, it]))
  return features.map((it) => byId.get(it.id) ?? it)
}

/** Moved together, as far as the map's edges let them. */
export function shifted(features: readonly Feature[], by: Point, { width, height }: Size): Feature[] {
  const all = features.flatMap(({ points }) => points)
  const allowed = (axis: 'x' | 'y', length: number): number =>
    all.reduce((shift, it) => clamp(shift, Math.min(0, -it[axis]), Math.max(0, length - it[axis])), by[axis])
  const [dx, dy] = [allowed('x', width), allowed('y', height)]
  return features.map((it) => ({
    ...it,
    points: it.points.map(({ x, y }) => tidy({ x: x + dx, y: y + dy })),
  }))
}

/** Both ends of a loop move as one corner. A move that would leave too few points is not made. */
export function withPointMoved(feature: Feature, from: Point, to: Point): Feature {
  return (
    reshaped(
      feature,
      feature.points.map((it) => (isSamePoint(it, from) ? to : it)),
    ) ?? feature
  )
}

export function withoutPoint(feature: Feature, point: Point): Feature {
  const left = feature.points.filter((it) => !isSamePoint(it, point))
  const reopened = isLoop(feature) && isSamePoint(point, feature.points[0]) && left.length > 2
  return reshaped(feature, reopened ? [...left, ...left.slice(0, 1)] : left) ?? feature
}

/** With one more corner, on the stretch nearest to it. */
export function withPoint(feature: Feature, point: Point): Feature {
  if (feature.kind === 'door' || feature.points.length < 2) return feature
  const gaps = segmentsOf(feature.points, isArea(feature)).map((it) => distanceToSegment(point, ...it))
  const nearest = gaps.reduce((best, gap, at) => (gap < (gaps[best] ?? 0) ? at : best), 0)
  return reshaped(feature, feature.points.toSpliced(nearest + 1, 0, point)) ?? feature
}

/** What is left of a wall on each side of a doorway. */
function aroundDoorway(wall: FeatureOf<'wall'>, doorway: Segment): Point[][] | null {
  const pieces = [wall.points.slice(0, 1)]
  for (const [a, b] of segmentsOf(wall.points)) {
    const shares = doorway.map((end) => shareAlong(end, a, b))
    const [from, to] = [between(a, b, Math.min(...shares)), between(a, b, Math.max(...shares))]
    const isCut =
      !isSamePoint(from, to) && [from, to].every((it) => distanceToSegment(it, ...doorway) <= HAIRLINE)
    if (isCut) pieces.push([...(pieces.pop() ?? []), from], [to])
    pieces.at(-1)?.push(b)
  }
  if (pieces.length === 1) return null
  return isLoop(wall) ? [[...(pieces.pop() ?? []), ...(pieces.shift() ?? [])], ...pieces] : pieces
}

/** A door cuts its way through the walls that it lies along. */
export function withFeature(features: readonly Feature[], added: Feature, newId: NewId): Feature[] {
  const [doorway] = added.kind === 'door' ? segmentsOf(added.points) : []
  const others = features.flatMap((it) => {
    const pieces = doorway && it.kind === 'wall' && aroundDoorway(it, doorway)
    if (!pieces) return it
    return pieces.flatMap((points, at) => reshaped(at === 0 ? it : { ...it, id: newId() }, points) ?? [])
  })
  return [...others, added]
}

/** A doorway on a stretch of wall, around a point. It starts a whole number of `step` from the stretch's start. */
export function doorwayOn([a, b]: Segment, point: Point, width: number, step: number): Point[] {
  const length = distance(a, b)
  const span = Math.min(width, length)
  const wished = shareAlong(point, a, b) * length - span / 2
  const start = clamp(step > 0 ? Math.round(wished / step) * step : wished, 0, length - span)
  return [start, start + span].map((along) => tidy(between(a, b, along / length)))
}

export const asWindow = ({ id, name, points }: Feature): Feature => ({
  id,
  name,
  kind: 'wall',
  points,
  blocksSight: false,
})

/** Where areas overlap, the later one counts. */
export function restacked(
  features: readonly Feature[],
  ids: ReadonlySet<string>,
  to: 'top' | 'bottom',
): Feature[] {
  const [moved, others] = [
    features.filter(({ id }) => ids.has(id)),
    features.filter(({ id }) => !ids.has(id)),
  ]
  return to === 'top' ? [...others, ...moved] : [...moved, ...others]
}
