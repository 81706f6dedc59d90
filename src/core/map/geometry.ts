import Flatbush from 'flatbush'
import {
  featuresOf,
  isArea,
  isBarrier,
  withDoors,
  type BattleMap,
  type Feature,
  type FeatureOf,
  type Going,
} from './map'
import { Paths, type Costs } from './paths'
import { perLine } from './per-line'
import {
  between,
  distance,
  distanceToSegment,
  HAIRLINE,
  isInside,
  keptWithin,
  meeting,
  segmentsOf,
  type Point,
} from './plane'
import type { Crossing, Edge, Terrain } from './terrain'

/** What is left between a wall and whatever it stops. */
const STAND_OFF = 0.25
/** In a line of sight across the whole map. */
const STRETCHES = 16

/** Answers questions on the terrain of one map, with its doors as they stand. It knows no game and no figure. */
export class Geometry implements Terrain {
  private readonly edges: Edge[]
  private readonly index: Flatbush | null = null
  private readonly grounds: FeatureOf<'ground'>[]
  private readonly levels: FeatureOf<'level'>[]
  private readonly pathsByCosts = new Map<string, Paths>()

  constructor(readonly map: BattleMap) {
    this.grounds = featuresOf(map, 'ground')
    this.levels = featuresOf(map, 'level')
    this.edges = map.features
      .filter((feature) => feature.kind !== 'door' || !feature.open)
      .flatMap((feature) => segmentsOf(feature.points, isArea(feature)).map(([a, b]) => ({ a, b, feature })))
    if (this.edges.length === 0) return
    this.index = new Flatbush(this.edges.length)
    for (const { a, b } of this.edges)
      this.index.add(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.max(a.x, b.x), Math.max(a.y, b.y))
    this.index.finish()
  }

  /** The edges that may come within `margin` of the box around two points. */
  edgesNear(a: Point, b: Point, margin = HAIRLINE): Edge[] {
    const found = this.index?.search(
      Math.min(a.x, b.x) - margin,
      Math.min(a.y, b.y) - margin,
      Math.max(a.x, b.x) + margin,
      Math.max(a.y, b.y) + margin,
    )
    return (found ?? []).map((at) => this.edges[at] as Edge)
  }

  /** What lies on the line between two points, nearest to the first first. */
  readonly crossings = perLine((from, to): readonly Crossing[] =>
    this.crossingsAmong(from, to, this.edgesNear(from, to)),
  )

  crossingsAmong(from: Point, to: Point, edges: readonly Edge[]): Crossing[] {
    const found: Crossing[] = []
    for (const { a, b, feature } of edges) {
      const share = meeting(from, to, a, b)
      if (share !== null) found.push({ feature, share })
    }
    return found.sort((a, b) => a.share - b.share)
  }

  groundAt(point: Point): FeatureOf<'ground'> | undefined {
    return this.grounds.findLast(({ points }) => isInside(point, points))
  }

  goingAt(point: Point): Going {
    return this.groundAt(point)?.going ?? 'open'
  }

  levelAt(point: Point & { level?: number }): number {
    return point.level ?? this.levels.findLast(({ points }) => isInside(point, points))?.level ?? 0
  }

  /** What keeps two points from seeing each other, if anything does. Sight is always mutual. */
  readonly screenBetween = perLine((one, other): Feature | null => {
    // The same order either way, so that rounding cannot favour one end.
    const [a, b] = (one.x - other.x || one.y - other.y) < 0 ? [one, other] : [other, one]
    const hides = (feature: Feature): boolean => {
      if (feature.kind === 'wall') return feature.blocksSight
      if (!isArea(feature)) return feature.kind === 'door'
      const isTall =
        feature.kind === 'ground'
          ? feature.blocksSight
          : feature.level > Math.max(this.levelAt(a), this.levelAt(b))
      return isTall && !isInside(a, feature.points) && !isInside(b, feature.points)
    }
    // A stretch at a time: the box around a long line holds many edges that are nowhere near it.
    const stretches = Math.ceil((distance(a, b) / Math.max(this.map.width, this.map.height)) * STRETCHES) || 1
    for (let at = 0; at < stretches; at++)
      for (const edge of this.edgesNear(
        between(a, b, at / stretches),
        between(a, b, (at + 1) / stretches),
        2 * HAIRLINE,
      ))
        if (meeting(a, b, edge.a, edge.b) !== null && hides(edge.feature)) return edge.feature
    return null
  })

  canSee(a: Point, b: Point): boolean {
    return this.screenBetween(a, b) === null
  }

  /** The first wall or closed door on the way, which stops a body, a blow and a blast alike. */
  wallBetween(from: Point, to: Point): Crossing | undefined {
    return this.crossings(from, to).find(({ feature }) => isBarrier(feature))
  }

  /** How far something thrown or pushed gets, before a wall or the edge of the map. */
  stopOnTheWay(from: Point, towards: Point): Point {
    const to = this.onMap(towards)
    const wall = this.wallBetween(from, to)
    return wall ? between(from, to, Math.max(0, wall.share - STAND_OFF / (distance(from, to) || 1))) : to
  }

  /** The nearest point of the map. */
  onMap(point: Point): Point {
    return keptWithin(point, this.map)
  }

  /** On the map, on passable ground, and with no wall within `radius`. */
  canStand(point: Point, radius = HAIRLINE): boolean {
    if (distance(point, this.onMap(point)) > 0 || this.goingAt(point) === 'impassable') return false
    return !this.edgesNear(point, point, radius).some(
      ({ a, b, feature }) => isBarrier(feature) && distanceToSegment(point, a, b) <= radius,
    )
  }

  /** The ways across the map at these costs. What it learns is kept for the next question. */
  paths(costs: Costs): Paths {
    const key = JSON.stringify(costs)
    const paths = this.pathsByCosts.get(key) ?? new Paths(this, costs)
    this.pathsByCosts.set(key, paths)
    return paths
  }
}

const MOST_KEPT = 16
const surveyed = new WeakMap<BattleMap, Map<string, Geometry>>()

/** The geometry of a map once some doors have been opened or closed. The last few made are kept. */
export function survey(map: BattleMap, toggledDoors: readonly string[]): Geometry {
  const doors = toggledDoors.toSorted().join()
  const kept = surveyed.get(map) ?? new Map<string, Geometry>()
  const known = kept.get(doors)
  if (known) return known
  if (kept.size === MOST_KEPT) kept.delete(kept.keys().next().value ?? '')
  const geometry = new Geometry(withDoors(map, toggledDoors))
  surveyed.set(map, kept.set(doors, geometry))
  return geometry
}
