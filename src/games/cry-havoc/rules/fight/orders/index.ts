import type { HavocPlan } from '@/games/cry-havoc/rules/fight/plan'
import type { Arena } from '@/games/cry-havoc/rules/fight/state'
import { words } from '@/games/cry-havoc/rules/fight/words'
import { ANIMAL_ORDERS } from './animals'
import { FORMATION_ORDERS } from './formations'
import { NERVE_ORDERS } from './nerve'
import { planWith, type Statement } from './order'
import { PRISONER_ORDERS } from './prisoners'

export const ORDERS = { ...FORMATION_ORDERS, ...NERVE_ORDERS, ...PRISONER_ORDERS, ...ANIMAL_ORDERS }
export type OrderId = keyof typeof ORDERS

export const ORDER_GROUPS = {
  formations: Object.keys(FORMATION_ORDERS),
  morale: Object.keys(NERVE_ORDERS),
  prisoners: Object.keys(PRISONER_ORDERS),
  animals: Object.keys(ANIMAL_ORDERS),
} as Record<'formations' | 'morale' | 'prisoners' | 'animals', OrderId[]>
export type OrderGroup = keyof typeof ORDER_GROUPS

export function planOrder(arena: Arena, id: OrderId, stated: Partial<Statement>): HavocPlan {
  const statement = { actorIds: [], targetIds: [], ticks: [], extra: 0, dice: 1, ...stated }
  return planWith(ORDERS[id], words(`order.${id}`), arena, statement)
}
