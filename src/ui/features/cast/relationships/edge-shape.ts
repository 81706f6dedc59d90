import type { GraphEdge } from '@/core/campaign/graph'
import type { Spot } from '@/core/campaign/graph-layout'
import { keyOfEnd } from '@/core/campaign/relationships'

/** Half the size of a node's picture and name, in pixels, which a line stops short of. */
const CLEARANCE = { x: 26, above: 29, below: 45 }
/** How far a line between two who are not neighbours bows, so as to pass between the others. */
const BOW = 0.62
const HEAD = 7

export interface EdgeShape {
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

/** From the centres of its two nodes, in pixels. `gap` is the room between two rows, or 0 for a straight line. */
export function shapeOf({ keys, relationships }: GraphEdge, a: Spot, b: Spot, gap: number): EdgeShape {
  const bow = (BOW * gap) / Math.hypot(b.x - a.x, b.y - a.y)
  const control = { x: (a.x + b.x) / 2 + (b.y - a.y) * bow, y: (a.y + b.y) / 2 - (b.x - a.x) * bow }
  const [start, end] = [leaving(a, control), leaving(b, control)]
  const isPointedAt = (key: string): boolean => relationships.some(({ to }) => keyOfEnd(to) === key)
  return {
    line: `M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}`,
    heads: [start, end].map((tip, at) => (isPointedAt(keys[at] ?? '') ? headAt(tip, control) : '')).join(''),
    middle: { x: (start.x + end.x + 2 * control.x) / 4, y: (start.y + end.y + 2 * control.y) / 4 },
  }
}
