// What lies under the pointer in the editor, and where a point snaps to. `reach` is how far it may miss by.
import { centreOfHex, cornersOfHex, hexAt } from './grid'
import { isArea, type Feature, type Layout } from './map'
import {
  between,
  distance,
  distanceToSegment,
  isInside,
  keptWithin,
  segmentsOf,
  shareAlong,
  tidy,
  type Point,
  type Segment,
} from './plane'

/** A word or a diamond is wider than a line. */
const MARKER_REACH = 2.5

/** Of two as near, the later, which is drawn on top. */
function nearestOf<Item>(
  items: Iterable<Item>,
  gapOf: (item: Item) => number,
  reach: number,
): Item | undefined {
  let [best, least] = [undefined as Item | undefined, reach]
  for (const item of items) {
    const gap = gapOf(item)
    if (gap <= least) [best, least] = [item, gap]
  }
  return best
}

export const pointNear = (points: readonly Point[], at: Point, reach: number): Point | undefined =>
  nearestOf(points, (it) => distance(it, at), reach)

function lineNear(
  features: readonly Feature[],
  at: Point,
  reach: number,
): { feature: Feature; segment: Segment } | undefined {
  const lines = features.flatMap((feature) =>
    segmentsOf(feature.points, isArea(feature)).flatMap((segment) =>
      distanceToSegment(at, ...segment) <= reach && distance(...segment) > 0 ? { feature, segment } : [],
    ),
  )
  return nearestOf(lines, ({ segment }) => distanceToSegment(at, ...segment), reach)
}

export const wallNear = (features: readonly Feature[], at: Point, reach: number): Segment | undefined =>
  lineNear(
    features.filter(({ kind }) => kind === 'wall'),
    at,
    reach,
  )?.segment

/** A marker, a line, or else the edge of an area. */
export function strokeAt(features: readonly Feature[], at: Point, reach: number): Feature | undefined {
  const markers = features.filter(({ points }) => points.length === 1)
  return (
    nearestOf(markers, ({ points }) => distance(points[0] ?? at, at), reach * MARKER_REACH) ??
    (
      lineNear(
        features.filter((it) => !isArea(it)),
        at,
        reach,
      ) ?? lineNear(features.filter(isArea), at, reach)
    )?.feature
  )
}

export const featureAt = (features: readonly Feature[], at: Point, reach: number): Feature | undefined =>
  strokeAt(features, at, reach) ?? features.findLast((it) => isArea(it) && isInside(at, it.points))

/** Every half square, or a hex's centre and corners. */
function onGrid(at: Point, { kind, size }: Layout['grid']): Point {
  if (kind === 'none') return at
  const step = size / 2
  if (kind === 'square') return { x: Math.round(at.x / step) * step, y: Math.round(at.y / step) * step }
  const centre = centreOfHex(hexAt(at, size), size)
  return pointNear([centre, ...cornersOfHex(centre, size)], at, Infinity) ?? at
}

export const keptOnMap = (point: Point, map: Layout): Point => tidy(keptWithin(point, map))

/** To a feature's point, else onto a wall, so that two walls leave no gap, else to the grid. */
export function snapped(at: Point, map: Layout, reach: number, alsoTo: readonly Point[] = []): Point {
  // However far out the view is, the next point of the grid must stay within reach.
  const pull = map.grid.kind === 'none' ? reach : Math.min(reach, map.grid.size * 0.3)
  const corner = pointNear([...map.features.flatMap(({ points }) => points), ...alsoTo], at, pull)
  const [spot, wall] = [onGrid(at, map.grid), wallNear(map.features, at, pull)]
  return keptOnMap(corner ?? (wall ? between(...wall, shareAlong(spot, ...wall)) : spot), map)
}
