import { areEnemies } from '@/core/fight/fighters'
import { msg, type Label } from '@/core/i18n/message'
import { nameVitalState, vitalState } from '@/games/halo/rules/health'
import { isConscious } from '@/games/halo/rules/play/wound'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { HaloFight, HaloFighter } from './state'

/** Standing, conscious, and neither a prisoner nor gone. */
export function isFighting({ sheet, status }: HaloFighter, rules: Rules): boolean {
  return !status.withdrawn && isConscious({ sheet, rules })
}

/** Why a figure is no longer fighting; null if it is. */
export function whyOut(fighter: HaloFighter, rules: Rules): Label | null {
  const { sheet, status } = fighter
  if (vitalState({ sheet, rules }) !== 'standing') return nameVitalState({ sheet, rules })
  if (status.withdrawn) return msg(`halo.tracker.${status.withdrawn}`)
  return sheet.state.conditions.find(({ entry }) => entry.status === 'unconscious')?.entry.name ?? null
}

/** The enemies of a figure who are still fighting. */
export function enemiesOf(fight: HaloFight, fighter: HaloFighter, rules: Rules): HaloFighter[] {
  return fight.fighters.filter((other) => areEnemies(fight, fighter, other) && isFighting(other, rules))
}
