import { withFighter, type Fight, type Fighter, type FightReport, type Side } from './fight'
import type { Report, Roll, RuleEvent } from '@/core/dice/log'
import { msg, Refusal, type Label } from '@/core/i18n/message'

type FighterIn<F extends Fight> = F['fighters'][number]

export function findFighter<F extends Fight>(
  fight: F,
  id: string | null | undefined,
): FighterIn<F> | undefined {
  return fight.fighters.find((it) => it.id === id)
}

export function fighterOf<F extends Fight>(fight: F, id: string): FighterIn<F> {
  const fighter = findFighter(fight, id)
  if (!fighter) throw new Refusal(msg('fight.fighterGone'))
  return fighter
}

/** Those of `ids` who are still listed: a figure can be taken off the table at any time. */
export function fightersOf<F extends Fight>(fight: F, ids: readonly string[]): FighterIn<F>[] {
  return ids.map((id) => findFighter(fight, id)).filter((it) => it !== undefined)
}

export function withStatus<F extends Fight<unknown, object>>(
  fight: F,
  id: string,
  changes: Partial<FighterIn<F>['status']>,
): F {
  const status = { ...fighterOf(fight, id).status, ...changes }
  return withFighter(fight, id, { status } as Partial<FighterIn<F>>)
}

export function withFlow<F extends Fight<unknown, unknown, object>>(
  fight: F,
  changes: Partial<F['flow']>,
): F {
  return { ...fight, flow: { ...fight.flow, ...changes } }
}

/** Friendly sides are allies; any other side is against all the rest. */
export function areEnemies({ sides }: Fight, a: Fighter, b: Fighter): boolean {
  if (a.sideId === b.sideId) return false
  return sides.some(({ id, friendly }) => !friendly && (id === a.sideId || id === b.sideId))
}

/** The sides left fighting once none of them are enemies; null while the fight goes on. */
export function victors<F extends Fight>(
  fight: F,
  isFighting: (fighter: FighterIn<F>) => boolean,
): Side[] | null {
  const left = fight.fighters.filter(isFighting)
  const [first] = left
  if (first && left.some((other) => areEnemies(fight, first, other))) return null
  return fight.sides.filter(({ id }) => left.some(({ sideId }) => sideId === id))
}

/** A report on some figures, the one who acts first. It is as secret as the most hidden of them. */
export function about(fighters: readonly Fighter[], report: Report): FightReport {
  return { ...report, fighterIds: fighters.map(({ id }) => id), secret: fighters.some((it) => it.hidden) }
}

export function fightReport(
  fighters: readonly Fighter[],
  title: Label,
  events: RuleEvent[] = [],
  roll: Roll | null = null,
): FightReport {
  return about(fighters, { title, roll, events })
}

/** Put first in a move, it takes what was overruled, where that may betray a hidden figure or a face-down order. */
export const secretOverruling = (title: Label, unmet: readonly Label[]): FightReport[] =>
  unmet.length > 0 ? [{ ...fightReport([], title), secret: true }] : []
