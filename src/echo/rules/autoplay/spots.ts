// The places of a map that are worth going to. They are worked out once for each map.
import { featureName } from '@/core/map/feature-name'
import type { Geometry } from '@/core/map/geometry'
import { standingPoint } from '@/core/map/grid'
import { isArea, type Feature } from '@/core/map/map'
import { ahead, bearing, between, distance, segmentsOf, type Point } from '@/core/map/plane'
import type { Label } from '@/core/i18n/message'

export interface Spot extends Point {
  name: Label
}

/** In cells of the grid: from a feature's line to a spot, and from one spot to the next. */
const ASIDE = 0.4
const APART = 0.7
/** So that a very detailed map costs no more than a plain one. */
const MOST_ALONG = 24

function spotsAlong(geometry: Geometry, wanted: (feature: Feature) => boolean): Spot[] {
  const { grid, features } = geometry.map
  const spots = new Map<string, Spot>()
  for (const feature of features.filter(wanted))
    for (const [a, b] of segmentsOf(feature.points, isArea(feature))) {
      const count = Math.min(MOST_ALONG, Math.ceil(distance(a, b) / (APART * grid.size)))
      for (let at = 0; at < count; at++)
        for (const side of [-90, 90]) {
          const beside = ahead(between(a, b, (at + 0.5) / count), bearing(a, b) + side, ASIDE * grid.size)
          const point = standingPoint(beside, grid)
          if (geometry.canStand(point, (ASIDE * grid.size) / 2))
            spots.set(`${point.x},${point.y}`, { ...point, name: featureName(feature) })
        }
    }
  return [...spots.values()]
}

function keptFor(wanted: (feature: Feature) => boolean): (geometry: Geometry) => Spot[] {
  const kept = new WeakMap<Geometry, Spot[]>()
  return (geometry) => {
    const spots = kept.get(geometry) ?? spotsAlong(geometry, wanted)
    kept.set(geometry, spots)
    return spots
  }
}

/** On each side of whatever gives cover. Which side shelters depends on where the opponent is. */
export const coverSpots = keptFor(
  (it) =>
    it.kind === 'cover' ||
    (it.kind === 'ground' && it.strength > 0) ||
    (it.kind === 'wall' && !it.blocksSight),
)

/** At the foot and at the top of each level. */
export const levelSpots = keptFor(({ kind }) => kind === 'level')

export function nearestSpots(spots: readonly Spot[], to: Point): Spot[] {
  return spots
    .map((spot) => ({ spot, gap: distance(spot, to) }))
    .sort((a, b) => a.gap - b.gap)
    .map(({ spot }) => spot)
}
