import { expect, it } from 'vitest'
import { circleOf, graphOf } from '@/core/campaign/graph'
import { layOut, nextNode } from '@/core/campaign/graph-layout'

const member = (id) => ({ end: { kind: 'character', id: String(id) }, name: String(id) })
const tie = (from, to) => ({
  id: `${from}-${to}`,
  from: member(from).end,
  to: member(to).end,
  fromName: String(from),
  toName: String(to),
  label: 'knows',
  secret: false,
})
const areNeighbours = (a, b) => Math.abs(a.y - b.y) <= 1 && Math.abs(a.x - b.x) <= 1
const crowd = (count) => Array.from({ length: count }, (_, at) => member(at))

it('draws a circle with whom its members know, and both ways of a pair as one line', () => {
  const ties = [tie('a', 'b'), tie('b', 'a'), tie('b', 'c'), tie('c', 'd')]
  const { nodes, edges } = graphOf(circleOf(member('a'), ties), ties)
  expect(nodes.map(({ name, outside }) => [name, outside])).toEqual([
    ['a', false],
    ['b', false],
    ['c', true],
  ])
  expect(edges.map(({ relationships }) => relationships.length)).toEqual([2, 1])
})

it('leaves out the unrelated first', () => {
  const { nodes, edges, leftOut } = graphOf(crowd(200), [tie(198, 199)])
  expect([nodes.length, edges.length, leftOut]).toEqual([120, 1, 80])
})

it('gives 30 people a place each, mostly beside whom they know, and all within reach of the arrows', () => {
  const ties = crowd(29).map((_, at) => tie((at * 7) % 30, ((at + 1) * 7) % 30))
  const graph = graphOf(crowd(30), ties)
  const layout = layOut(graph, 7)
  const spots = [...layout.spots]
  expect(new Set(spots.map(([, { x, y }]) => `${x} ${y}`)).size).toBe(30)
  const short = graph.edges.filter(({ keys }) => areNeighbours(...keys.map((key) => layout.spots.get(key))))
  expect(short.length).toBeGreaterThan(25)
  const reached = new Set([spots[0][0]])
  for (const key of reached) for (const x of [-1, 1]) reached.add(nextNode(layout, key, { x, y: 0 }) ?? key)
  expect(reached.size).toBe(30)
})
