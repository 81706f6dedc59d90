import { adjustmentTerms, total } from '@/core/explain/explained'
import { msg, type Label } from '@/core/i18n/message'
import type { Order, Phase } from './charts'
import { canAct, isEngaged, isVehicle } from './figures'
import type { SkirmishFight, SkirmishFighter } from './state'

/** The orders that act in a phase. The other phases take no account of orders. */
const ACTING: Partial<Record<Phase, readonly Order[]>> = {
  firstFire: ['fire'],
  movement: ['move', 'moveFire'],
  secondFire: ['fire', 'moveFire'],
}

const initiativeOf = ({ sheet }: SkirmishFighter): number =>
  sheet.profile.entry.initiative + total(adjustmentTerms(sheet.adjustments, 'initiative'))

/** From the highest S down. Vehicles move after soldiers, and the surprised strike after the others. */
export function playOrder({ fighters, flow }: SkirmishFight): SkirmishFighter[] {
  const late = (it: SkirmishFighter): number =>
    Number(flow.phase === 'movement' ? isVehicle(it) : flow.phase === 'melee' && it.status.surprised)
  return fighters.toSorted((a, b) => late(a) - late(b) || initiativeOf(b) - initiativeOf(a))
}

/** Who has yet to shoot, move or strike in this phase, in order. */
export function waiting(fight: SkirmishFight): SkirmishFighter[] {
  const { phase } = fight.flow
  return playOrder(fight).filter((fighter) => {
    const { order, acted, stress } = fighter.status
    if (!canAct(fighter) || acted.includes(phase)) return false
    if (stress === 2) return phase === 'movement'
    if (phase === 'melee') return !isVehicle(fighter) && isEngaged(fight, fighter.id)
    return order !== null && (ACTING[phase]?.includes(order) ?? false)
  })
}

/** What the sequence of play has against acting now, for a deed that belongs to one of `phases`. */
export function untimely(
  { flow }: SkirmishFight,
  fighter: SkirmishFighter,
  phases: readonly Phase[],
): Label[] {
  const phase = msg(`skirmish.phase.${flow.phase}`)
  if (!phases.includes(flow.phase)) return [msg('skirmish.unmet.phase', { phase })]
  const { name, status } = fighter
  const orders = ACTING[flow.phase]
  if (!orders || status.stress === 2 || (status.order && orders.includes(status.order))) return []
  if (!status.order) return [msg('skirmish.unmet.noOrder', { name })]
  return [msg('skirmish.unmet.order', { name, phase, order: msg(`skirmish.order.${status.order}`) })]
}
