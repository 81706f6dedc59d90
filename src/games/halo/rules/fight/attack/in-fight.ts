import { withFighter, type FightReport } from '@/core/fight/fight'
import { about, fighterOf } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import { placeOf, turnedTo, withMapInPlay } from '@/core/map/placement'
import { relabelled, type Step } from '@/core/dice/step'
import { spend, spendAttack } from '@/games/halo/rules/fight/budget'
import { isFighting } from '@/games/halo/rules/fight/figures'
import { turnsToAim } from '@/games/halo/rules/fight/map/line-of-fire'
import { openCounter, settleMelees } from '@/games/halo/rules/fight/melee'
import type { Arena, HaloFight, HaloFighter, HaloMove } from '@/games/halo/rules/fight/state'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Sheet } from '@/games/halo/rules/sheet'
import { burst, pinAround } from './around'
import { weaponOf, type DeclaredAttack } from './attack'
import { statedBy } from './circumstances'
import { approached, isSecondShot, matesOf, repeatedBy, situationOf } from './orders'
import { reportOfStrike } from './reports'
import { hasReacted, resolveAttack, type Amendment, type Amendments, type Strike } from './resolve'
import { withArmedSheet } from '@/games/halo/rules/fight/vehicles/mounted'
import { payerOf } from '@/games/halo/rules/fight/vehicles/shelter'
import { clearWrecks } from '@/games/halo/rules/fight/vehicles/wreck'

/** A strike between two figures, as they were before the attack. */
export interface Landed {
  /** Names it among the amendments. */
  key: string
  attacker: HaloFighter
  target: HaloFighter
  strike: Strike
  /** Their sheets once the whole attack is over. */
  left: { attacker: Sheet; target: Sheet }
  report: FightReport
}

export interface AttackMove extends HaloMove {
  landed: Landed[]
  /** The reports that are of no strike: a blast gone astray, those whom suppression pinned, and a wreck's occupants. */
  asides: FightReport[]
}

interface Amending {
  /** By `Landed.key`. */
  amendments?: Readonly<Record<string, Amendment>>
}

const keyOf = (attackerId: string, shot: number, target: number): string => `${attackerId}/${shot}/${target}`

/** Plays an order: the action or reaction that it takes, the attack, and what that does to the melees. */
export function* attackInFight(
  start: HaloFight,
  order: DeclaredAttack,
  arena: Arena,
  { amendments }: Amending = {},
): Step<AttackMove> {
  const { rules } = arena
  const { attackerId, targetId, weaponUid, mode } = order
  const situation = situationOf(start, order, rules)
  const { attacker, attack, targets } = situation
  const amended: Amendments | undefined =
    amendments && ((shot, target) => amendments[keyOf(attackerId, shot, target)])
  const result = yield* resolveAttack(attacker.sheet, attack, targets, arena, amended)
  const { blast, strays, reports: astray } = yield* burst(start, order, situation, result, arena, amended)
  const figures = [...situation.figures, ...strays]

  const paid = isSecondShot(start, order)
  let fight = approached(start, order)
  fight = paid
    ? openCounter(fight, attackerId, targetId)
    : spendAttack(fight, payerOf(start, order), targetId)
  const repeating = mode === 'single' && weaponOf(attacker.sheet, order)?.entry.fireFamily === 'repeating'
  const status = {
    ...fighterOf(fight, attackerId).status,
    last: { weaponUid, mode, targetId, round: start.round, circumstances: statedBy(start, order, rules) },
    secondShot: repeating && !paid && result.costs.length === 1 ? weaponUid : null,
  }
  fight = withFighter(fight, attackerId, { status })
  if (blast)
    fight = withMapInPlay(fight, { blast: { ...blast, fighterIds: [order.attackerId, order.targetId] } })
  const aimed = order.point ?? placeOf(start, fighterOf(start, targetId))
  if (aimed && turnsToAim(attacker)) fight = turnedTo(fight, attackerId, aimed)

  const landed: Landed[] = []
  for (const strike of result.strikes) {
    const target = figures[strike.target]
    if (!target) continue
    if (strike.after !== strike.before && target.id !== attackerId)
      fight = withFighter(fight, target.id, { sheet: strike.after })
    if (hasReacted(strike)) fight = spend(fight, target.id, 'reaction')
    const report = about([attacker, target], reportOfStrike(result, strike, attack, target.name))
    const left = { attacker: result.attacker, target: result.targets[strike.target] ?? strike.after }
    landed.push({
      key: keyOf(attackerId, strike.shot, strike.target),
      attacker,
      target,
      strike,
      left,
      report,
    })
  }
  // After the strikes, one of which may have been on the gunner's own vehicle.
  fight = withArmedSheet(fight, attackerId, result.attacker)
  const pinned = yield* pinAround(fight, situation, arena)
  const cleared = yield* clearWrecks(pinned.fight, arena)
  const asides = [...astray, ...pinned.reports, ...cleared.reports]
  const reports = [...landed.map(({ report }) => report), ...asides]
  return { fight: settleMelees(cleared.fight, rules), reports, landed, asides }
}

/** An order, then the same by each minion of the group that can, until the target falls (H129). */
export function* attackAsGroup(
  start: HaloFight,
  order: DeclaredAttack,
  arena: Arena,
  amending: Amending = {},
): Step<AttackMove> {
  const { rules } = arena
  let { fight, reports, landed, asides } = yield* attackInFight(start, order, arena, amending)
  for (const { id, name } of matesOf(start, order.attackerId, rules)) {
    if (!isFighting(fighterOf(fight, order.targetId), rules)) break
    const copy = repeatedBy(fight, order, fighterOf(fight, id), rules)
    if (!copy) continue
    const next = yield* relabelled(attackInFight(fight, copy, arena, amending), (purpose) =>
      msg('halo.attack.die.of', { purpose, name }),
    )
    fight = next.fight
    reports = [...reports, ...next.reports]
    landed = [...landed, ...next.landed]
    asides = [...asides, ...next.asides]
  }
  return { fight, reports, landed, asides }
}

/** How many minions would follow an order, if its target stood up to them all. */
export function followersOf(fight: HaloFight, order: DeclaredAttack, rules: Rules): number {
  const after = spendAttack(fight, order.attackerId, order.targetId)
  return matesOf(fight, order.attackerId, rules).filter((mate) => repeatedBy(after, order, mate, rules))
    .length
}
