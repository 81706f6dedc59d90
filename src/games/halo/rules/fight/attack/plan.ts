import { planned, type Plan } from '@/core/action/plan'
import { fighterOf } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import type { Arena, HaloFight } from '@/games/halo/rules/fight/state'
import { attackAsGroup, attackInFight, type AttackMove } from './in-fight'
import type { DeclaredAttack } from './attack'
import { orderUnmet } from './orders'
import type { Amendment } from './resolve'

export type AttackPlan = Plan<HaloFight, AttackMove>

interface Manner {
  /** The rest of the attacker's group follows. */
  asGroup?: boolean
  /** By `Landed.key`. */
  amendments?: Readonly<Record<string, Amendment>>
}

/** Its numbers and odds are those of `exchangeOf` and `oddsOf`, which cost too much to work out for every plan. */
export function planAttack(
  fight: HaloFight,
  order: DeclaredAttack,
  arena: Arena,
  { asGroup, amendments }: Manner = {},
): AttackPlan {
  const title = msg('halo.attack.label', {
    attacker: fighterOf(fight, order.attackerId).name,
    target: fighterOf(fight, order.targetId).name,
  })
  return planned(fight, title, {
    undoLabel: title,
    unmet: orderUnmet(fight, order, arena.rules),
    play: () => (asGroup ? attackAsGroup : attackInFight)(fight, order, arena, { amendments }),
  })
}
