import { groupedBy } from '@/core/data/objects'
import type { Label } from '@/core/i18n/message'
import type { End } from './relationship'
import { keyOfEnd, type NamedRelationship } from './relationships'

const MAX_GRAPH_NODES = 120

interface GraphNode {
  key: string
  end: End
  name: Label
  /** Not one of the group, but joined to someone who is. */
  outside: boolean
}

/** All that joins two nodes, whichever way it runs. */
export interface GraphEdge {
  keys: [string, string]
  relationships: NamedRelationship[]
}

export interface Graph {
  nodes: GraphNode[]
  edges: GraphEdge[]
  /** How many there was no room for. */
  leftOut: number
}

export type GraphMember = Pick<GraphNode, 'end' | 'name'>

const endsOf = ({ from, fromName, to, toName }: NamedRelationship): GraphMember[] => [
  { end: from, name: fromName },
  { end: to, name: toName },
]
const keysOf = ({ from, to }: NamedRelationship): [string, string] => [keyOfEnd(from), keyOfEnd(to)]

/** Someone, and the characters joined to them. */
export function circleOf(centre: GraphMember, relationships: readonly NamedRelationship[]): GraphMember[] {
  const own = relationships.filter((it) => keysOf(it).includes(keyOfEnd(centre.end)))
  return [centre, ...own.flatMap(endsOf).filter(({ end }) => end.kind === 'character')]
}

/** A group, whoever is joined to it, and what joins any two of them. If they are too many, the unrelated go first. */
export function graphOf(members: readonly GraphMember[], relationships: readonly NamedRelationship[]): Graph {
  const inside = new Set(members.map(({ end }) => keyOfEnd(end)))
  const theirs = relationships.filter((it) => keysOf(it).some((key) => inside.has(key)))
  const related = new Set(theirs.flatMap(keysOf))
  const everyone = new Map([...members, ...theirs.flatMap(endsOf)].map((it) => [keyOfEnd(it.end), it]))
  const nodes = [...everyone]
    .map(([key, member]) => ({ ...member, key, outside: !inside.has(key) }))
    .sort((a, b) => Number(related.has(b.key)) - Number(related.has(a.key)))
    .slice(0, MAX_GRAPH_NODES)
  const drawn = new Set(nodes.map(({ key }) => key))
  const among = relationships.filter((it) => {
    const [from, to] = keysOf(it)
    return from !== to && drawn.has(from) && drawn.has(to)
  })
  const edges = [...groupedBy(among, (it) => keysOf(it).sort().join(' ')).values()].flatMap((pair) =>
    pair[0] ? { keys: keysOf(pair[0]), relationships: pair } : [],
  )
  return { nodes, edges, leftOut: everyone.size - nodes.length }
}
