import FlatQueue from 'flatqueue'
import { isBarrier, type Going } from './map'
import { ahead, between, distance, distanceToSegment, segmentsOf, tidy, type Point } from './plane'
import type { Edge, Terrain } from './terrain'

/** What a game charges for movement, in the map's unit. Null forbids. */
export interface Costs {
  /** For each unit of length, and at least 1. */
  going: Record<Exclude<Going, 'impassable'>, number | null>
  /** To get over a line of cover. */
  cover: number | null
  /** For each level climbed. Going down is free. */
  climb: number | null
  /** The narrowest gap between walls that it gets through, if it needs more than a body does. */
  width?: number
}

export interface Path {
  /** From the start to the end. */
  points: Point[]
  cost: number
}

const MOST_CELLS = 60_000
const STEPS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].flatMap((dy) => (dx || dy ? { dx, dy } : [])))
const SLACK = 1e-6

/**
 * The cheapest ways across a map. It searches a lattice of half a grid cell, then straightens what it finds, so a
 * gap narrower than that may be missed.
 */
export class Paths {
  private readonly step: number
  private readonly columns: number
  private readonly rows: number
  /** For each cell met so far, the cost of each of `STEPS`. */
  private readonly exits = new Map<number, number[]>()

  constructor(
    private readonly terrain: Terrain,
    private readonly costs: Costs,
  ) {
    const { width, height, grid } = terrain.map
    this.step = Math.max(grid.size / 2, Math.sqrt((width * height) / MOST_CELLS))
    this.columns = Math.ceil(width / this.step)
    this.rows = Math.ceil(height / this.step)
  }

  /** Of going straight from one point to another. Infinity where that cannot be done. */
  costOf(from: Point, to: Point, edges?: Edge[]): number {
    const { terrain, costs } = this
    const length = distance(from, to)
    if (costs.width && length > 0 && this.scrapes(from, to, costs.width, edges)) return Infinity
    const shares: number[] = []
    let cost = 0
    let lastCover = -1
    for (const { feature, share } of terrain.crossingsAmong(from, to, edges ?? terrain.edgesNear(from, to))) {
      if (isBarrier(feature)) return Infinity
      if (feature.kind !== 'cover') shares.push(share)
      // A joint between two stretches of cover is crossed once.
      else if (share - lastCover > SLACK) [cost, lastCover] = [cost + (costs.cover ?? Infinity), share]
    }
    let start = 0
    let level: number | undefined
    for (const end of [...shares, 1]) {
      if (end - start < SLACK) continue
      const middle = between(from, to, (start + end) / 2)
      const here = shares.length > 0 ? terrain.levelAt(middle) : 0
      level ??= shares.length > 0 ? terrain.levelAt(from) : 0
      if (here > level) cost += (here - level) * (costs.climb ?? Infinity)
      const factor = this.factorAt(middle)
      if (factor === Infinity) return Infinity
      cost += factor * (end - start) * length
      ;[start, level] = [end, here]
    }
    return cost
  }

  /** Null if there is no way, or none within about `limit`. */
  cheapest(from: Point, to: Point, limit = Infinity): Path | null {
    const direct = { points: [from, to], cost: this.costOf(from, to) }
    if (direct.cost <= distance(from, to) + SLACK) return direct
    const last = new Map(this.cellsAround(to).map((cell) => [cell, this.costOf(this.centreOf(cell), to)]))
    let best = { cell: -1, cost: Infinity }
    // The lattice makes a way up to a twelfth longer than it is once straightened.
    const bound = Math.min(limit, direct.cost) * 1.1 + 2 * this.step
    const before = this.search(from, to, bound, (cell, cost, estimate) => {
      const total = cost + (last.get(cell) ?? Infinity)
      if (total < best.cost) best = { cell, cost: total }
      return estimate < best.cost
    })
    const points = [to]
    for (let cell: number | undefined = best.cell; cell !== undefined && cell >= 0; cell = before.get(cell))
      points.unshift(this.centreOf(cell))
    const found = best.cost < Infinity ? this.straightened([from, ...points]) : direct
    const path = found.cost < direct.cost ? found : direct
    return path.cost < Infinity ? path : null
  }

  /** Where a move along a path could end within a budget: every `stride` of the way, the farthest last. */
  stopsAlong(path: readonly Point[], budget: number, stride: number): Point[] {
    const { points } = this.cutTo(path, budget)
    return segmentsOf(points).flatMap(([a, b]) => {
      const count = Math.ceil(distance(a, b) / stride)
      return Array.from({ length: count }, (_, at) => tidy(between(a, b, (at + 1) / count)))
    })
  }

  /** The part of a path that a budget pays for. It stops short of whatever is in the way. */
  cutTo(points: readonly Point[], budget: number): Path {
    const kept = points.slice(0, 1)
    let cost = 0
    for (const next of points.slice(1)) {
      const from = kept.at(-1) ?? next
      const whole = this.costOf(from, next)
      if (cost + whole <= budget + SLACK) {
        kept.push(next)
        cost += whole
        continue
      }
      const strides = Math.ceil((distance(from, next) / this.step) * 4)
      const strideTo = (count: number): Point => tidy(between(from, next, count / strides))
      let [paid, unpaid] = [0, strides]
      while (unpaid - paid > 1) {
        const middle = (paid + unpaid) >> 1
        if (cost + this.costOf(from, strideTo(middle)) <= budget + SLACK) paid = middle
        else unpaid = middle
      }
      if (paid === 0) break
      return { points: [...kept, strideTo(paid)], cost: cost + this.costOf(from, strideTo(paid)) }
    }
    return { points: kept, cost }
  }

  /** Straight on, as far as a budget and the terrain allow. */
  straightOn(from: Point, angle: number, budget: number): Path {
    return this.cutTo([from, tidy(this.terrain.onMap(ahead(from, angle, budget)))], budget)
  }

  /** It comes too near a wall. Something that starts beside one may still go along it, or away. */
  private scrapes(
    from: Point,
    to: Point,
    width: number,
    edges = this.terrain.edgesNear(from, to, width / 2),
  ): boolean {
    return edges.some(({ a, b, feature }) => {
      if (!isBarrier(feature)) return false
      const gap = Math.min(
        distanceToSegment(to, a, b),
        distanceToSegment(a, from, to),
        distanceToSegment(b, from, to),
      )
      return gap < Math.min(width / 2, distanceToSegment(from, a, b)) - SLACK
    })
  }

  private factorAt(point: Point): number {
    const going = this.terrain.goingAt(point)
    return (going === 'impassable' ? null : this.costs.going[going]) ?? Infinity
  }

  private centreOf(cell: number): Point {
    const { step, columns } = this
    const centre = { x: ((cell % columns) + 0.5) * step, y: (Math.floor(cell / columns) + 0.5) * step }
    return tidy(this.terrain.onMap(centre))
  }

  private cellAt(column: number, row: number): number | null {
    const isOnMap = column >= 0 && column < this.columns && row >= 0 && row < this.rows
    return isOnMap ? row * this.columns + column : null
  }

  private cellsAround({ x, y }: Point): number[] {
    const [column, row] = [Math.floor(x / this.step), Math.floor(y / this.step)]
    return [{ dx: 0, dy: 0 }, ...STEPS].flatMap(({ dx, dy }) => this.cellAt(column + dx, row + dy) ?? [])
  }

  private exitsOf(cell: number): number[] {
    const known = this.exits.get(cell)
    if (known) return known
    const centre = this.centreOf(cell)
    const edges = this.terrain.edgesNear(centre, centre, this.step * 1.1 + (this.costs.width ?? 0) / 2)
    const factor = edges.length === 0 ? this.factorAt(centre) : null
    const exits = STEPS.map(({ dx, dy }) => {
      const next = this.cellAt((cell % this.columns) + dx, Math.floor(cell / this.columns) + dy)
      if (next === null) return Infinity
      const to = this.centreOf(next)
      return factor === null ? this.costOf(centre, to, edges) : factor * distance(centre, to)
    })
    this.exits.set(cell, exits)
    return exits
  }

  /** A* towards `goal`, until `visit` says no. Gives the cell from which each was reached. */
  private search(
    from: Point,
    goal: Point,
    bound: number,
    visit: (cell: number, cost: number, estimate: number) => boolean,
  ): Map<number, number> {
    const costs = new Map<number, number>()
    const before = new Map<number, number>()
    const done = new Set<number>()
    const queue = new FlatQueue<number>()
    const offer = (cell: number, cost: number, previous: number): void => {
      if (cost >= (costs.get(cell) ?? Infinity)) return
      const estimate = cost + distance(this.centreOf(cell), goal)
      if (estimate > bound) return
      costs.set(cell, cost)
      before.set(cell, previous)
      queue.push(cell, estimate)
    }
    for (const cell of this.cellsAround(from)) offer(cell, this.costOf(from, this.centreOf(cell)), -1)
    while (queue.length > 0) {
      const estimate = queue.peekValue() ?? 0
      const cell = queue.pop() ?? 0
      if (done.has(cell)) continue
      done.add(cell)
      const cost = costs.get(cell) ?? 0
      if (!visit(cell, cost, estimate)) break
      const exits = this.exitsOf(cell)
      STEPS.forEach(({ dx, dy }, at) =>
        offer(cell + dy * this.columns + dx, cost + (exits[at] ?? Infinity), cell),
      )
    }
    return before
  }

  /** Drops each corner that a straight line does as well without. */
  private straightened([first, ...others]: [Point, ...Point[]]): Path {
    const points = [first]
    let [anchor, tip, leg, cost] = [first, first, 0, 0]
    for (const next of others) {
      const [straight, onward] = [this.costOf(anchor, next), this.costOf(tip, next)]
      if (straight <= leg + onward + SLACK) leg = straight
      else {
        points.push(tip)
        ;[anchor, cost, leg] = [tip, cost + leg, onward]
      }
      tip = next
    }
    return { points: [...points, tip], cost: cost + leg }
  }
}
