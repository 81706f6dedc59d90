import type { Label } from '@/core/i18n/message'
import type { Tick } from '@/core/explain/ticks'
import { concluded } from '@/games/cry-havoc/rules/fight/aftermath'
import { absent, cannot, outOfTurn, type HavocMove, type HavocPlan } from '@/games/cry-havoc/rules/fight/plan'
import { MoveBuilder } from '@/games/cry-havoc/rules/fight/move-builder'
import { figuresIn, type Arena, type HavocFighter } from '@/games/cry-havoc/rules/fight/state'
import type { Words } from '@/games/cry-havoc/rules/fight/words'

export type OrderTick = Words<'tick.'>

/** What the user has stated for an order. */
export interface Statement {
  actorIds: readonly string[]
  targetIds: readonly string[]
  ticks: readonly OrderTick[]
  /** The user's own die modifier. */
  extra: number
  /** How many morale tests fall at once. */
  dice: number
}

export interface Given extends Arena, Pick<Statement, 'extra' | 'dice'> {
  title: Label
  actors: HavocFighter[]
  /** The first of them. */
  actor: HavocFighter
  targets: HavocFighter[]
  has(tick: OrderTick): boolean
}

/** Anything that figures do besides attacking. */
export interface HavocAction {
  /** It is for one figure at a time. */
  single?: boolean
  /** It takes movement, or belongs to a phase of its side's turn. */
  ownTurn?: boolean
  /** It takes a die. So does any order with `fields`. */
  rolls?: boolean
  ticks?: Tick<OrderTick>[]
  fields?: ('extra' | 'dice')[]
  plan(given: Given): HavocPlan
}

export function planWith(order: HavocAction, title: Label, arena: Arena, statement: Statement): HavocPlan {
  const { fight, rules } = arena
  const [actors, targets] = [figuresIn(fight, statement.actorIds), figuresIn(fight, statement.targetIds)]
  const [actor] = actors
  if (!actor) return cannot(arena, 'chooseActor')
  if (order.single && actors.length > 1) return cannot(arena, 'oneActor')
  const extra = order.fields?.includes('extra') ? statement.extra : 0
  const dice = order.fields?.includes('dice') ? statement.dice : 1
  const has = (tick: OrderTick): boolean => statement.ticks.includes(tick)
  const plan =
    absent(arena, actors) ?? order.plan({ fight, rules, title, actors, actor, targets, extra, dice, has })
  return order.ownTurn && !plan.problem
    ? { ...plan, unmet: [...plan.unmet, ...outOfTurn(arena, actors)] }
    : plan
}

/** The play of an action that needs no die. */
export const atOnce =
  (given: Arena & { title: Label; actors: readonly HavocFighter[] }, act: (builder: MoveBuilder) => void) =>
  (): HavocMove => {
    const builder = new MoveBuilder(given)
    builder.report(given.title, given.actors)
    act(builder)
    return concluded(builder)
  }
