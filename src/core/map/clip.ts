// Lines and outlines cut to some areas, which must not overlap.
import { cornersOf, SLACK, type Area } from './areas'
import { between, distance, segmentsOf, tidy, type Point, type Segment } from './plane'

const AXES = ['x', 'y'] as const
type Stretch = [from: number, to: number]

const limitsOf = (area: Area, axis: 'x' | 'y'): Stretch => [
  area[axis],
  area[axis] + (axis === 'x' ? area.width : area.height),
]

/** The shares of a segment, from 0 to 1, that lie in the areas. */
function stretchesOf([a, b]: Segment, areas: readonly Area[]): Stretch[] {
  const stretches = areas.flatMap((area): Stretch[] => {
    let [from, to] = [0, 1]
    for (const axis of AXES) {
      const [least, most] = limitsOf(area, axis)
      const run = b[axis] - a[axis]
      if (run === 0 && (a[axis] < least - SLACK || a[axis] > most + SLACK)) return []
      if (run === 0) continue
      const shares = [(least - a[axis]) / run, (most - a[axis]) / run]
      ;[from, to] = [Math.max(from, Math.min(...shares)), Math.min(to, Math.max(...shares))]
    }
    return to - from > 1e-9 ? [[from, to]] : []
  })
  const joined: Stretch[] = []
  for (const [from, to] of stretches.sort((one, other) => one[0] - other[0])) {
    const last = joined.at(-1)
    if (last && from <= last[1] + 1e-9) last[1] = Math.max(last[1], to)
    else joined.push([from, to])
  }
  return joined
}

export function clipLine(points: readonly Point[], areas: readonly Area[]): Point[][] {
  const lines: Point[][] = []
  for (const segment of segmentsOf(points))
    for (const [from, to] of stretchesOf(segment, areas)) {
      const [start, end] = [tidy(between(...segment, from)), tidy(between(...segment, to))]
      const last = lines.at(-1)
      if (distance(start, end) === 0) continue
      if (last && distance(last.at(-1) ?? end, start) === 0) last.push(end)
      else lines.push([start, end])
    }
  return lines
}

/** Sutherland and Hodgman's clipping. */
function outlineIn(outline: readonly Point[], area: Area): Point[] {
  let points = outline
  for (const axis of AXES)
    limitsOf(area, axis).forEach((limit, end) => {
      const isIn = (it: Point): boolean => (end === 0 ? it[axis] >= limit : it[axis] <= limit)
      points = segmentsOf(points, true).flatMap(([a, b]) => [
        ...(isIn(a) ? [a] : []),
        ...(isIn(a) === isIn(b) ? [] : [between(a, b, (limit - a[axis]) / (b[axis] - a[axis]))]),
      ])
    })
  return points.map(tidy)
}

/** Where two pieces touch, their edges run opposite ways along an upright or a level line, and cancel out. */
function withoutSeams(pieces: readonly Point[][]): Segment[] {
  const edges = pieces.flatMap((it) => segmentsOf(it, true))
  const kept = edges.filter(([a, b]) => a.x !== b.x && a.y !== b.y)
  for (const [fixed, along] of [AXES, AXES.toReversed()] as ['x' | 'y', 'x' | 'y'][]) {
    const lines = new Map<number, Map<number, number>>()
    for (const [a, b] of edges.filter(([from, to]) => from[fixed] === to[fixed])) {
      const changes = lines.get(a[fixed]) ?? new Map<number, number>()
      changes.set(a[along], (changes.get(a[along]) ?? 0) + 1)
      changes.set(b[along], (changes.get(b[along]) ?? 0) - 1)
      lines.set(a[fixed], changes)
    }
    for (const [line, changes] of lines) {
      const at = (place: number): Point => (fixed === 'x' ? { x: line, y: place } : { x: place, y: line })
      let [flow, from] = [0, 0]
      for (const [to, change] of [...changes].filter(([, it]) => it !== 0).sort(([a], [b]) => a - b)) {
        for (let count = 0; count < Math.abs(flow); count++)
          kept.push(flow > 0 ? [at(from), at(to)] : [at(to), at(from)])
        ;[flow, from] = [flow + change, to]
      }
    }
  }
  return kept
}

/** As many edges leave each point as reach it, so every walk comes home. */
function loopsOf(edges: readonly Segment[]): Point[][] {
  const keyOf = ({ x, y }: Point): string => `${x} ${y}`
  const onward = new Map<string, Point[]>()
  for (const [a, b] of edges) onward.set(keyOf(a), [...(onward.get(keyOf(a)) ?? []), b])
  return edges.flatMap(([start]) => {
    const loop: Point[] = []
    for (let at = onward.get(keyOf(start))?.pop(); at; at = onward.get(keyOf(at))?.pop()) {
      loop.push(at)
      if (distance(at, start) === 0) break
    }
    return loop.length > 2 ? [loop] : []
  })
}

const turning = (outline: readonly Point[]): number =>
  Math.sign(segmentsOf(outline, true).reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0))

/** An outline has no holes, so one that surrounds a gap in the areas covers it, whatever is really there. */
export function clipOutline(outline: readonly Point[], areas: readonly Area[]): Point[][] {
  const isWhole = segmentsOf(outline, true).every((edge) => {
    const [first] = stretchesOf(edge, areas)
    return first !== undefined && first[1] - first[0] > 1 - 1e-9
  })
  if (isWhole) return [[...outline]]
  const way = turning(outline)
  return loopsOf(withoutSeams(areas.map((area) => outlineIn(outline, area)))).filter(
    (it) => turning(it) === way,
  )
}

/** The edges of the areas taken together. */
export const bordersOf = (areas: readonly Area[]): Point[][] => loopsOf(withoutSeams(areas.map(cornersOf)))
