import { withFighter, type FightReport } from '@/rules/core/fight'
import type { Report, RuleEvent } from '@/rules/core/log'
import { msg, type Label } from '@/rules/core/message'
import { nameVitalState, vitalState } from '@/rules/halo/health'
import { isConscious } from '@/rules/halo/play/wound'
import type { Rules } from '@/rules/halo/ruleset'
import type { Flow, HaloFight, HaloFighter, Status } from './state'

export function findFighter(fight: HaloFight, id: string | null): HaloFighter | undefined {
  return fight.fighters.find((it) => it.id === id)
}

export function fighterOf(fight: HaloFight, id: string): HaloFighter {
  const fighter = findFighter(fight, id)
  if (!fighter) throw new RangeError(`No fighter ${id}`)
  return fighter
}

/** Those of `ids` who are still listed: the GM can take a figure off the table at any time. */
export function fightersOf(fight: HaloFight, ids: readonly string[]): HaloFighter[] {
  return ids.map((id) => findFighter(fight, id)).filter((it) => it !== undefined)
}

export function withStatus(fight: HaloFight, id: string, changes: Partial<Status>): HaloFight {
  return withFighter(fight, id, { status: { ...fighterOf(fight, id).status, ...changes } })
}

export function withFlow(fight: HaloFight, changes: Partial<Flow>): HaloFight {
  return { ...fight, flow: { ...fight.flow, ...changes } }
}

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

/** Friendly sides are allies; any other side is against all the rest (H100). */
export function areEnemies({ sides }: HaloFight, a: HaloFighter, b: HaloFighter): boolean {
  if (a.sideId === b.sideId) return false
  return sides.some(({ id, friendly }) => !friendly && (id === a.sideId || id === b.sideId))
}

/** The enemies of a figure who are still fighting. */
export function enemiesOf(fight: HaloFight, fighter: HaloFighter, rules: Rules): HaloFighter[] {
  return fight.fighters.filter((other) => areEnemies(fight, fighter, other) && isFighting(other, rules))
}

/** The sides left fighting once none of them are enemies; null while the fight goes on. */
export function victors(fight: HaloFight, rules: Rules): string[] | null {
  const left = fight.fighters.filter((it) => isFighting(it, rules))
  const [first] = left
  if (first && left.some((other) => areEnemies(fight, first, other))) return null
  return [...new Set(left.map(({ sideId }) => sideId))]
}

/** A report on some figures, the one who acts first. It is as secret as the most hidden of them. */
export function about(fighters: readonly HaloFighter[], report: Report): FightReport {
  return { ...report, fighterIds: fighters.map(({ id }) => id), secret: fighters.some((it) => it.hidden) }
}

export function told(fighters: readonly HaloFighter[], title: Label, events: RuleEvent[] = []): FightReport {
  return about(fighters, { title, roll: null, events })
}
