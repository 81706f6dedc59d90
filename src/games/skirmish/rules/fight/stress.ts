import { fightReport, withStatus } from '@/core/fight/fighters'
import { event } from '@/core/dice/log'
import { msg } from '@/core/i18n/message'
import { driveOf, scoreOf } from '@/games/skirmish/rules/figures'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import { isEngaged, isFighting, isShocked, isVehicle } from './figures'
import type { SkirmishFight, SkirmishFighter, SkirmishMove, Stress } from './state'

/** What only the table knows of who takes stress first, as fighter ids. */
export interface Whereabouts {
  nearArmor: string[]
  leaderless: string[]
  /** Whom the player puts first when all else is equal. */
  chosen: string[]
}

/** The printed order: each criterion settles the ties that the one before it leaves. */
export function stressOrder(
  members: readonly SkirmishFighter[],
  where: Whereabouts,
  rules: Rules,
): SkirmishFighter[] {
  const criteria: ((it: SkirmishFighter) => number | boolean)[] = [
    ({ status }) => status.wasHesitant,
    ({ id }) => where.nearArmor.includes(id),
    ({ sheet }) => -scoreOf(sheet, rules, 'morale').value,
    (it) => it.sheet.state.wounds.length > 0 && !isShocked(it),
    ({ id }) => where.leaderless.includes(id),
    ({ id }) => where.chosen.includes(id),
  ]
  return members
    .filter(isFighting)
    .sort((a, b) => criteria.map((of) => Number(of(b)) - Number(of(a))).find((gap) => gap !== 0) ?? 0)
}

function cannotRun(fight: SkirmishFight, fighter: SkirmishFighter): boolean {
  if (isShocked(fighter)) return true
  return isVehicle(fighter) ? driveOf(fighter.sheet, 'speed').value === 0 : isEngaged(fight, fighter.id)
}

/** Hands out `points` one to a figure down the list, then round again. A negative number takes them back, up the list. */
export function shiftStress(
  before: SkirmishFight,
  order: readonly SkirmishFighter[],
  points: number,
): SkirmishMove {
  const way = Math.sign(points)
  const queue = way > 0 ? order : order.toReversed()
  const levels = new Map<SkirmishFighter, number>(order.map((it) => [it, it.status.stress]))
  let left = Math.abs(points)
  for (const fighter of [...queue, ...queue]) {
    const next = (levels.get(fighter) ?? 0) + way
    if (left === 0 || next < 0 || next > 2) continue
    levels.set(fighter, next)
    left--
  }

  let fight = before
  const reports = []
  for (const fighter of queue) {
    const stress = levels.get(fighter) as Stress
    const surrenders = stress === 2 && cannotRun(before, fighter)
    if (stress === fighter.status.stress && !surrenders) continue
    fight = withStatus(fight, fighter.id, { stress, ...(surrenders && { withdrawn: 'surrendered' }) })
    const value = msg(surrenders ? 'skirmish.fight.surrendered' : `skirmish.stress.${stress}`)
    const events =
      stress === 0
        ? []
        : [
            event(
              msg(surrenders ? 'skirmish.log.cannotFlee' : `skirmish.stress.${stress}.detail`),
              'book:Moral',
            ),
          ]
    reports.push(fightReport([fighter], msg('common.labelled', { label: fighter.name, value }), events))
  }
  return { fight, reports }
}
