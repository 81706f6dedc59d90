import { minBy } from 'es-toolkit/array'
import { seededDice } from '@/core/dice/step'
import type { Graph } from './graph'

/** In cells. Every other row is shifted by half of one, which gives a place six neighbours. */
export interface Spot {
  x: number
  y: number
}

export interface GraphLayout {
  spots: Map<string, Spot>
  width: number
  height: number
}

type Line = [Spot, Spot]

const TRIES_PER_NODE = 400
/** Of comparisons between two lines, so that a dense graph opens as fast as any. */
const MOST_WORK = 6_000_000
const CROSSING_COST = 3
/** Towards the middle, for those who have a relationship. */
const PULL = 0.06
const FIRST_HEAT = 3

const squared = (a: Spot, b: Spot): number => (a.x - b.x) ** 2 + 0.75 * (a.y - b.y) ** 2
const turn = (a: Spot, b: Spot, c: Spot): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
const cross = ([a, b]: Line, [c, d]: Line): boolean =>
  turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0

/**
 * Gives each node a place in a honeycomb, where no name can cover another, then swaps places (by simulated annealing)
 * until lines are short and seldom cross. The same graph always gets the same layout.
 */
export function layOut({ nodes, edges }: Graph, mostColumns: number): GraphLayout {
  const places = Math.ceil(nodes.length * 1.1)
  const columns = Math.max(1, Math.min(mostColumns, Math.ceil(Math.sqrt(places * 1.4))))
  const rows = Math.ceil(places / columns)
  const middle = { x: columns / 2, y: rows / 2 }
  // The first of them are the nodes'. The rest are free.
  const spots = Array.from({ length: columns * rows }, (_, at): Spot => {
    const row = Math.floor(at / columns)
    return { x: (at % columns) + 0.5 + (row % 2) / 2, y: row + 0.5 }
  }).sort((a, b) => squared(a, middle) - squared(b, middle))

  const indexes = new Map(nodes.map(({ key }, at) => [key, at]))
  const pairs = edges.map(({ keys }) => keys.map((key) => indexes.get(key) ?? 0))
  const pairsOf = spots.map((_, at) => pairs.filter((pair) => pair.includes(at)))
  const spotOf = (at = 0): Spot => spots[at] ?? middle
  const lineOf = (pair: number[]): Line => [spotOf(pair[0]), spotOf(pair[1])]
  let work = 0

  function costOf(at: number): number {
    const own = pairsOf[at] ?? []
    let cost = at < nodes.length ? squared(spotOf(at), middle) * (own.length > 0 ? PULL : PULL / 3) : 0
    for (const line of own.map(lineOf)) {
      cost += squared(...line)
      for (const other of pairs) if (cross(line, lineOf(other))) cost += CROSSING_COST
    }
    work += own.length * pairs.length
    return cost
  }

  function swap(a: number, b: number): void {
    ;[spots[a], spots[b]] = [spotOf(b), spotOf(a)]
  }

  const dice = seededDice(1)
  const tries = edges.length > 0 ? TRIES_PER_NODE * nodes.length : 0
  for (let tried = 0; tried < tries && work < MOST_WORK; tried++) {
    const heat = FIRST_HEAT * (1 - Math.max(tried / tries, work / MOST_WORK)) ** 3
    const [a, b] = [dice(nodes.length) - 1, dice(spots.length) - 1]
    const before = costOf(a) + costOf(b)
    swap(a, b)
    if (costOf(a) + costOf(b) - before > -heat * Math.log(dice(1000) / 1000)) swap(a, b)
  }

  const used = spots.slice(0, nodes.length)
  const least = (axis: keyof Spot): number => Math.min(...used.map((it) => it[axis])) - 0.5
  const [left, top] = [least('x'), least('y')]
  const moved = used.map(({ x, y }) => ({ x: x - left, y: y - top }))
  const most = (axis: keyof Spot): number => Math.max(0, ...moved.map((it) => it[axis])) + 0.5
  return {
    spots: new Map(nodes.map(({ key }, at) => [key, moved[at] ?? middle])),
    width: most('x'),
    height: most('y'),
  }
}

/** The nearest node that way, for the arrow keys. Where a row ends, left and right go on to the next. */
export function nextNode({ spots }: GraphLayout, from: string, way: Spot): string | undefined {
  const ordered = [...spots].sort(([, a], [, b]) => a.y - b.y || a.x - b.x)
  const here = spots.get(from)
  if (!here) return undefined
  if (way.x !== 0) return ordered[ordered.findIndex(([key]) => key === from) + way.x]?.[0]
  const ahead = ordered.filter(([, { y }]) => (y - here.y) * way.y > 0)
  return minBy(ahead, ([, spot]) => squared(spot, here))?.[0]
}
