// The way that a figure takes when it plays itself: only the hexes that lead somewhere are searched.
import { minBy } from 'es-toolkit/array'
import { total } from '@/core/explain/explained'
import type { Geometry } from '@/core/map/geometry'
import { hexesOf, type Hex } from '@/core/map/grid'
import { Field, flies, type Placed } from '@/games/cry-havoc/rules/fight/map/field'
import { stepTerms } from '@/games/cry-havoc/rules/fight/map/ground'
import { beside, DIRECTIONS, keyOf } from '@/games/cry-havoc/rules/fight/map/hexes'
import { pointsLeft } from '@/games/cry-havoc/rules/fight/map/march'
import { search, stepsOf, type Way } from '@/games/cry-havoc/rules/fight/map/route'
import { hasRule } from '@/games/cry-havoc/rules/figure'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'

/** The MP that it will waste to get round whoever is in its way. */
const DETOUR = 3
const MOST_GOALS_KEPT = 600

/** A map's terrain with nobody on it, as one kind of figure crosses it. */
class EmptyGround {
  /** Into each hex, from each of its neighbours. */
  private readonly entries = new Map<number, { from: number; cost: number }[]>()
  private readonly costsByGoal = new Map<number, Map<number, number>>()

  constructor({ arena, geometry }: Field, figure: Placed) {
    const empty = new Field({ ...arena, fight: { ...arena.fight, fighters: [] } }, geometry)
    const status = { ...figure.status, pike: 'dropped' as const, formation: null }
    for (const from of hexesOf(geometry.map))
      for (const to of DIRECTIONS.map((it) => beside(from, it))) {
        const terms = stepTerms(
          empty,
          { ...figure, status, place: undefined, at: { ...from, facing: 0 } },
          from,
          to,
        )
        const entries = this.entries.get(keyOf(to)) ?? []
        if (terms) this.entries.set(keyOf(to), [...entries, { from: keyOf(from), cost: total(terms) }])
      }
  }

  /** The MP from each hex to a goal. */
  costsTo(goal: Hex): Map<number, number> {
    const known = this.costsByGoal.get(keyOf(goal))
    if (known) return known
    const costs = new Map([[keyOf(goal), 0]])
    const byCost: (number[] | undefined)[] = [[keyOf(goal)]]
    for (const [cost, keys] of byCost.entries())
      for (const key of keys ?? [])
        for (const entry of (costs.get(key) === cost && this.entries.get(key)) || []) {
          const sum = cost + entry.cost
          if (sum >= (costs.get(entry.from) ?? Infinity)) continue
          costs.set(entry.from, sum)
          ;(byCost[sum] ??= []).push(entry.from)
        }
    if (this.costsByGoal.size === MOST_GOALS_KEPT) this.costsByGoal.clear()
    this.costsByGoal.set(keyOf(goal), costs)
    return costs
  }
}

const grounds = new WeakMap<Geometry, { rules: Rules; byKind: Map<string, EmptyGround> }>()

function groundFor(field: Field, figure: Placed): EmptyGround {
  const { geometry, arena } = field
  const kept = grounds.get(geometry)
  const byKind = kept?.rules === arena.rules ? kept.byKind : new Map<string, EmptyGround>()
  const kind = `${flies(figure)}/${hasRule(figure.sheet, 'aquatic')}`
  const ground = byKind.get(kind) ?? new EmptyGround(field, figure)
  grounds.set(geometry, { rules: arena.rules, byKind: byKind.set(kind, ground) })
  return ground
}

/** The ways within its MP that lead towards a hex. */
export function waysTowards(field: Field, figure: Placed, goal: Hex): Map<number, Way> {
  const costs = groundFor(field, figure).costsTo(goal)
  const whole = costs.get(keyOf(figure.at)) ?? -Infinity
  const leadsThere = (hex: Hex, spent: number): boolean =>
    spent + (costs.get(keyOf(hex)) ?? Infinity) < whole + DETOUR
  return search(field, figure, pointsLeft(figure, field.arena.rules), leadsThere)
}

/** The hexes of its way to the free hex that is nearest to a goal. None if it is on that hex already. */
export function hexesTowards(field: Field, figure: Placed, goal: Hex, ways: Map<number, Way>): Hex[] {
  const costs = groundFor(field, figure).costsTo(goal)
  const free = [...ways.values()].filter(({ hex, last }) => !last || field.on(hex).length === 0)
  const best = minBy(free, ({ hex, cost }) => (costs.get(keyOf(hex)) ?? Infinity) + cost / 100)
  return best?.last ? [...stepsOf(best).map(({ from }) => from.hex), best.hex].slice(1) : []
}
