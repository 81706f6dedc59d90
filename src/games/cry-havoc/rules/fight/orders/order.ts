import type { Label } from '@/core/i18n/message'
import type { Tick } from '@/core/explain/ticks'
import { concluded } from '@/games/cry-havoc/rules/fight/aftermath'
import { absent, impossible, type HavocMove, type Plan } from '@/games/cry-havoc/rules/fight/plan'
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
  /** It takes a die. So does any order with `fields`. */
  rolls?: boolean
  ticks?: Tick<OrderTick>[]
  fields?: ('extra' | 'dice')[]
  plan(given: Given): Plan
}

export function planWith(
  order: HavocAction,
  title: Label,
  { fight, rules }: Arena,
  statement: Statement,
): Plan {
  const [actors, targets] = [figuresIn(fight, statement.actorIds), figuresIn(fight, statement.targetIds)]
  const [actor] = actors
  if (!actor) return impossible('chooseActor')
  if (order.single && actors.length > 1) return impossible('oneActor')
  const extra = order.fields?.includes('extra') ? statement.extra : 0
  const dice = order.fields?.includes('dice') ? statement.dice : 1
  const has = (tick: OrderTick): boolean => statement.ticks.includes(tick)
  return absent(actors) ?? order.plan({ fight, rules, title, actors, actor, targets, extra, dice, has })
}

/** The play of an order that needs no die. */
export const atOnce = (given: Given, act: (builder: MoveBuilder) => void) => (): HavocMove => {
  const builder = new MoveBuilder(given)
  builder.report(given.title, given.actors)
  act(builder)
  return concluded(builder)
}
