import { term, total, type Term } from '@/core/explain/explained'
import { fighterOf, fightReport, withFlow, withStatus, fightersOf } from '@/core/fight/fighters'
import { msg, type Message } from '@/core/i18n/message'
import type { Step } from '@/core/dice/step'
import { impossible, planned } from '@/core/action/plan'
import { facingsOf } from '@/games/skirmish/rules/figures'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import type { Facing } from '@/games/skirmish/rules/vocabulary'
import { vehicleOf } from '@/games/skirmish/rules/sheet'
import { behind, isGone, isVehicle } from './figures'
import { applyInjury, strike } from './injury'
import {
  MAX_COUNT,
  type Blast,
  type Deviation,
  type SkirmishFight,
  type SkirmishFighter,
  type SkirmishMove,
  type SkirmishPlan,
} from './state'
import { applyVehicleHit, strikeVehicle, withBlast } from './vehicle-damage'
import { EXPLOSION_REACH, type Shelter } from './charts'
import { isShellWaiting, shakenIds, withImpact, wreckOf } from './map/blasts'
import { groupKey } from './morale'

export interface Victim {
  id: string
  /** Centimetres from the explosion; null until it is measured. */
  distance: number | null
  /** The side that a vehicle turns to it. */
  facing: Facing
  /** On a map, its cover against this explosion. */
  shelter?: Shelter
}

/** Null where it does nothing. */
export function blowAt({ name, damage, radius, falloff, source }: Blast, distance: number): Term[] | null {
  const cm = Math.floor(distance)
  const terms = [term(name, damage, source)]
  if (cm * falloff > 0) terms.push(term(msg('skirmish.fight.away', { cm }), -cm * falloff, source))
  return distance <= radius && total(terms) > 0 ? terms : null
}

/** An explosion that no shot caused. It waits like any other, and has no deviation. */
export function planOwnBlast(
  fight: SkirmishFight,
  own: Pick<Blast, 'name' | 'damage' | 'radius'>,
  { tables }: Rules,
): SkirmishPlan {
  const blast: Blast = { ...own, falloff: tables['damage.falloff'].value, source: 'user', struckId: null }
  const unplaced = isShellWaiting(fight) ? fight : withImpact(fight, null)
  return planned<SkirmishFight, SkirmishMove>(fight, own.name, {
    play: () => ({ fight: withFlow(withBlast(unplaced, blast), { deviation: null }), reports: [] }),
  })
}

/** How far the first explosion waiting fell from its aim. Only the last shell's deviation is kept. */
export function deviationOfBlast({ flow }: SkirmishFight): Deviation | null {
  return flow.blasts.length === 1 && flow.blasts[0]?.struckId === null ? flow.deviation : null
}

/** The figure that the shell struck has had its damage already. */
export const canBeCaught = (fighter: SkirmishFighter, { struckId }: Blast): boolean =>
  fighter.id !== struckId && !isGone(fighter)

/** It counts once for each group that it came near, however many of the group it caught. */
function counted(fight: SkirmishFight, nearIds: readonly string[]): SkirmishFight {
  const groups = new Set(fightersOf(fight, nearIds).map(groupKey))
  return fight.fighters
    .filter((it) => groups.has(groupKey(it)))
    .reduce(
      (next, { id, status }) =>
        withStatus(next, id, { explosions: Math.min(MAX_COUNT, status.explosions + 1) }),
      fight,
    )
}

type Measured = Victim & { distance: number }
const isMeasured = (victim: Victim): victim is Measured => victim.distance !== null

function* settle(
  before: SkirmishFight,
  blast: Blast,
  victims: readonly Measured[],
  rules: Rules,
): Step<SkirmishMove> {
  const near = victims.filter(({ distance }) => distance <= Math.max(EXPLOSION_REACH, blast.radius))
  const nearIds = [
    ...near.map(({ id }) => id),
    ...(blast.struckId ? [blast.struckId] : []),
    ...shakenIds(before),
  ]
  let fight = withFlow(counted(before, nearIds), { blasts: before.flow.blasts.slice(1) })
  // The next shell fell somewhere else.
  if (!wreckOf(before, blast) && isShellWaiting(fight)) fight = withImpact(fight, null)
  const reports = [fightReport([], msg('skirmish.blast.title', { name: blast.name }))]
  for (const { id, distance, facing, shelter } of near) {
    const victim = fighterOf(fight, id)
    if (!canBeCaught(victim, blast)) continue
    fight = withStatus(fight, id, { targeted: true })
    const blow = blowAt(blast, distance)
    if (!blow) continue
    const move = isVehicle(victim)
      ? yield* applyVehicleHit(
          fight,
          id,
          yield* strikeVehicle(victim, { facing, angle: 'splinters' }, blow, rules),
          rules,
        )
      : applyInjury(fight, id, yield* strike(behind(victim, shelter), blow, true, rules), rules)
    fight = move.fight
    reports.push(...move.reports)
  }
  return { fight, reports }
}

function problemWith({ name, sheet }: SkirmishFighter, { distance, facing }: Victim): Message | null {
  if (distance === null) return msg('skirmish.problem.unmeasured', { name })
  if (!(distance >= 0)) return msg('skirmish.problem.number')
  const hasFacing = !vehicleOf(sheet) || facingsOf(sheet).includes(facing)
  return hasFacing ? null : msg('skirmish.problem.noTurret', { name })
}

/** Settles the first explosion waiting. Soldiers are hit as by a shot, and vehicles by splinters. */
export function planBlast(fight: SkirmishFight, victims: readonly Victim[], rules: Rules): SkirmishPlan {
  const [blast] = fight.flow.blasts
  if (!blast) return impossible(fight, msg('skirmish.blast.none'))
  return planned(fight, msg('skirmish.tab.blast'), {
    problem: victims.map((it) => problemWith(fighterOf(fight, it.id), it)).find(Boolean) ?? null,
    play: () => settle(fight, blast, victims.filter(isMeasured), rules),
  })
}
