import { minBy, sortBy } from 'es-toolkit/array'
import { sumBy } from 'es-toolkit/math'
import type { GraphEdge } from '@/core/campaign/graph'
import type { Spot } from '@/core/campaign/graph-layout'
import { keyOfEnd } from '@/core/campaign/relationships'

/** Half the size of a node's picture and name, in pixels, which a line stops short of. */
const CLEARANCE = { x: 26, above: 29, below: 45 }
/** The ways that a line may bow, in rows, so as to pass between other nodes; and where along it its label may stand. */
const BOWS = [0, 0.4, -0.4, 0.7, -0.7, 1, -1]
const PLACES = [0.5, 0.38, 0.62, 0.27, 0.73, 0.18, 0.82]
const HEAD = 7

interface EdgeShape {
  line: string
  heads: string
  middle: Spot
}

function leaving(node: Spot, towards: Spot): Spot {
  const [x, y] = [towards.x - node.x, towards.y - node.y]
  const share = Math.min(CLEARANCE.x / Math.abs(x), (y > 0 ? CLEARANCE.below : CLEARANCE.above) / Math.abs(y))
  return { x: node.x + x * share, y: node.y + y * share }
}

function headAt(tip: Spot, from: Spot): string {
  const angle = Math.atan2(from.y - tip.y, from.x - tip.x)
  const barb = (turn: number): string =>
    `${tip.x + HEAD * Math.cos(angle + turn)} ${tip.y + HEAD * Math.sin(angle + turn)}`
  return `M${barb(0.45)}L${tip.x} ${tip.y}L${barb(-0.45)}Z`
}

type Curve = [start: Spot, control: Spot, end: Spot]

function curveOf(a: Spot, b: Spot, bow: number): Curve {
  const share = bow / Math.hypot(b.x - a.x, b.y - a.y)
  const control = { x: (a.x + b.x) / 2 + (b.y - a.y) * share, y: (a.y + b.y) / 2 - (b.x - a.x) * share }
  return [leaving(a, control), control, leaving(b, control)]
}

function along([start, control, end]: Curve, at: number): Spot {
  const on = (axis: keyof Spot): number =>
    (1 - at) ** 2 * start[axis] + 2 * at * (1 - at) * control[axis] + at ** 2 * end[axis]
  return { x: on('x'), y: on('y') }
}

const countNear = (spot: Spot, others: readonly Spot[], x: number, y: number): number =>
  others.filter((it) => Math.abs(it.x - spot.x) < x && Math.abs(it.y - spot.y) < y).length

/** From the centres of the nodes' pictures and the height of a row, in pixels. Short lines get their labels' places first. */
export function shapesOf(
  edges: readonly GraphEdge[],
  points: ReadonlyMap<string, Spot>,
  row: number,
): (GraphEdge & EdgeShape)[] {
  const pointOf = (key: string): Spot => points.get(key) ?? { x: 0, y: 0 }
  const lengthOf = ({ keys: [a, b] }: GraphEdge): number =>
    Math.hypot(pointOf(a).x - pointOf(b).x, pointOf(a).y - pointOf(b).y)
  const labels: Spot[] = []
  const names = [...points.values()].map(({ x, y }) => ({ x, y: y + 35 }))

  return sortBy(edges, [lengthOf]).map((edge) => {
    const { keys, relationships } = edge
    const [a, b] = [pointOf(keys[0]), pointOf(keys[1])]
    // The middles of the other nodes, names included.
    const others = [...points].flatMap(([key, { x, y }]) => (keys.includes(key) ? [] : { x, y: y + 9 }))
    const crowding = (curve: Curve): number =>
      sumBy(PLACES, (at) => countNear(along(curve, at), others, 44, 42))
    const curve =
      minBy(
        BOWS.map((bow) => curveOf(a, b, bow * row)),
        crowding,
      ) ?? curveOf(a, b, 0)
    const covering = (spot: Spot): number =>
      2 * countNear(spot, others, 60, 46) + countNear(spot, names, 76, 20) + countNear(spot, labels, 62, 22)
    const middle =
      minBy(
        PLACES.map((at) => along(curve, at)),
        covering,
      ) ?? a
    labels.push(middle)

    const [start, control, end] = curve
    const isPointedAt = (key = ''): boolean => relationships.some(({ to }) => keyOfEnd(to) === key)
    return {
      ...edge,
      line: `M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}`,
      heads: [start, end].map((tip, at) => (isPointedAt(keys[at]) ? headAt(tip, control) : '')).join(''),
      middle,
    }
  })
}
