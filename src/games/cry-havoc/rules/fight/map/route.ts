import { planned } from '@/core/action/plan'
import type { Step } from '@/core/dice/step'
import { explain, total, type Term } from '@/core/explain/explained'
import type { Label } from '@/core/i18n/message'
import type { Hex } from '@/core/map/grid'
import { withPlace } from '@/core/map/placement'
import { concluded } from '@/games/cry-havoc/rules/fight/aftermath'
import { interruptLoading, stepOutOfWall } from '@/games/cry-havoc/rules/fight/links'
import { MoveBuilder } from '@/games/cry-havoc/rules/fight/move-builder'
import { opportunityAgainst } from '@/games/cry-havoc/rules/fight/opportunity'
import { broken, listed, outOfTurn, type HavocMove, type HavocPlan } from '@/games/cry-havoc/rules/fight/plan'
import { isFighting, isStunned, MAX_STEPS, type March } from '@/games/cry-havoc/rules/fight/state'
import { words } from '@/games/cry-havoc/rules/fight/words'
import { flies, type Field, type Placed } from './field'
import { stepTerms } from './ground'
import { beside, DIRECTIONS, directionTo, hexesApart, keyOf, SIDE } from './hexes'
import { leashUnmet, masterOn } from './leash'
import { hexesMoved, marchOf, pointsLeft, tooDear } from './march'
import { isAtWallEnd } from './ranks'
import { misplaced } from './reading'

/** A longer way is too far in any case, and is not looked for. */
const SEARCHED_BEYOND = 8

export interface Way {
  hex: Hex
  cost: number
  /** The last step, and the way to where it starts. */
  last?: { direction: number; terms: Term[]; from: Way }
}

/** Those whom a passing charge has just struck beside. Their zones no longer hold it. */
const riddenPast = (field: Field, figure: Placed): Placed[] =>
  marchOf(figure).sequel === 'ridesOn' ? field.engaging(figure) : []

/**
 * The cheapest way to each hex within a budget, by `keyOf`. A way ends as it enters an enemy's zone. Of two that
 * cost the same, the one that ends on the longer straight line is kept, since that may be a charge.
 */
export function search(
  field: Field,
  figure: Placed,
  budget: number,
  isWorthTrying: (hex: Hex, spent: number) => boolean = () => true,
): Map<number, Way> {
  const passed = riddenPast(field, figure)
  const enemies = flies(figure) ? [] : field.enemiesOf(figure).filter((it) => !passed.includes(it))
  const start: Way = { hex: figure.at, cost: 0 }
  const best = new Map([[keyOf(figure.at), start]])
  // Costs are small whole numbers, so the queue is a list for each.
  const byCost: (Way[] | undefined)[] = [[start]]
  for (const ways of byCost)
    for (const from of ways ?? []) {
      if (best.get(keyOf(from.hex)) !== from) continue
      if (from !== start && enemies.some((it) => field.controls(it, from.hex))) continue
      for (const direction of DIRECTIONS) {
        const hex = beside(from.hex, direction)
        const known = best.get(keyOf(hex))
        const isIdle = (known && known.cost <= from.cost) || !isWorthTrying(hex, from.cost)
        const terms = isIdle ? null : stepTerms(field, figure, from.hex, hex)
        if (!terms) continue
        const way = { hex, cost: from.cost + total(terms), last: { direction, terms, from } }
        if (way.cost > (known?.cost ?? budget)) continue
        if (way.cost === known?.cost && straightIn(way) <= straightIn(known)) continue
        best.set(keyOf(hex), way)
        ;(byCost[way.cost] ??= []).push(way)
      }
    }
  return best
}

const searched = new WeakMap<Placed, Map<number, Way>>()

/** Somewhat past the figure's MP. They are kept, since a drag asks at each move of the pointer. */
export function waysFrom(field: Field, figure: Placed): Map<number, Way> {
  const ways =
    searched.get(figure) ?? search(field, figure, pointsLeft(figure, field.arena.rules) + SEARCHED_BEYOND)
  searched.set(figure, ways)
  return ways
}

export const stepsOf = ({ last }: Way): NonNullable<Way['last']>[] =>
  last ? [...stepsOf(last.from), last] : []

function straightIn({ last }: Way): number {
  if (!last) return 0
  return last.from.last?.direction === last.direction ? 1 + straightIn(last.from) : 1
}

/** One term for each kind of cost. */
function summed(terms: Term[]): Term[] {
  const byLabel = new Map<string, Term>()
  for (const it of terms) {
    const key = JSON.stringify(it.label)
    byLabel.set(key, { ...it, amount: it.amount + (byLabel.get(key)?.amount ?? 0) })
  }
  return [...byLabel.values()]
}

/** What keeps a figure where it is, wherever it would go. */
export function moveUnmet({ arena }: Field, figure: Placed): Label[] {
  const { posture, immobilised } = figure.status
  const only = (holds: boolean): Placed[] => (holds ? [figure] : [])
  return [
    ...outOfTurn(arena, [figure]),
    ...broken('inactive', only(!isFighting(figure) || isStunned(figure))),
    ...broken('cannotMove', only(immobilised || posture !== 'standing')),
    ...listed(marchOf(figure).sequel === 'halts' && words('map.unmet.halted', { name: figure.name })),
  ]
}

export interface Route {
  /** From its own hex. Only the two ends where no way was found. */
  hexes: Hex[]
  cost: number
  /** The free step into the hex that its attack has cleared. */
  isAdvance: boolean
  /** Those whose zones it leaves, each with an opportunity attack. */
  provoked: Placed[]
  /** What it has done this turn, once it is there. */
  march: March
  plan: HavocPlan
}

export function routeTo(field: Field, figure: Placed, to: Hex, ways = waysFrom(field, figure)): Route {
  const { arena } = field
  const { rules } = arena
  const before = marchOf(figure)
  const isAdvance = before.advance !== undefined && keyOf(beside(figure.at, before.advance)) === keyOf(to)
  const way = isAdvance ? undefined : ways.get(keyOf(to))
  const steps = way ? stepsOf(way) : []
  const cost = way?.cost ?? 0
  const heading = steps.at(-1)?.direction ?? directionTo(figure.at, to)
  const arrived = { ...figure, at: { ...to, facing: heading } }
  const [passed, holding] = [riddenPast(field, figure), field.engaging(arrived)]
  const isPassing = holding.length > 0 && holding.every((it) => passed.includes(it))
  const march: March = {
    spent: before.spent + cost,
    steps: way ? [...before.steps, ...steps.map((it) => it.direction)].slice(-MAX_STEPS) : [heading],
    earlier: way ? before.earlier : hexesMoved(before),
    ...((before.sequel === 'halts' || isPassing) && { sequel: before.sequel }),
  }
  const slipsAway = isAdvance || before.sequel === 'ridesOn' || figure.status.harassing
  const provoked = slipsAway ? [] : field.engaging(figure)
  const attacks = opportunityAgainst(rules, figure, provoked)
  const title = words(isAdvance ? 'map.advance' : 'map.move')
  const isOpen = isAdvance ? stepTerms(field, figure, figure.at, to) !== null : way !== undefined
  const occupants = field.on(to).filter(({ id }) => id !== figure.id)
  const master = masterOn(field, figure)
  const isNearerMaster = master && hexesApart(master.at, to) < hexesApart(master.at, figure.at)

  function* play(): Step<HavocMove> {
    const builder = new MoveBuilder(arena)
    if (yield* attacks.play(builder)) {
      builder.mark(figure, { march: { ...before, advance: undefined, sequel: 'halts' } })
      return concluded(builder)
    }
    builder.report(title, [figure])
    builder.fight = withPlace(builder.fight, figure.id, { ...field.pointOf(to), facing: heading * SIDE })
    builder.mark(figure, { march })
    builder.tell(figure, 'moved', 'house', { hexes: way ? steps.length : hexesApart(figure.at, to), cost })
    if (figure.status.formation === 'shieldWall') stepOutOfWall(builder, figure, isAtWallEnd(field, figure))
    interruptLoading(builder, figure)
    return concluded(builder)
  }

  const plan = planned(arena.fight, title, {
    unmet: [
      ...(isAdvance ? [] : [...moveUnmet(field, figure), ...tooDear(figure, cost, rules)]),
      ...(isNearerMaster ? [] : leashUnmet(field, arrived)),
      ...misplaced('occupied', occupants),
      ...listed(field.knownTo(figure, occupants).length === 0 && !isOpen && words('map.unmet.noWay')),
    ],
    numbers: [
      explain({ label: words('map.points'), topic: 'states' }, summed(steps.flatMap((it) => it.terms))),
    ],
    play,
  })
  const hexes = [...(way ? steps.map(({ from }) => from.hex) : [figure.at]), to]
  return { hexes, cost, isAdvance, provoked, march, plan }
}
