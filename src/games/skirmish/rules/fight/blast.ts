import { term, total, type Term } from '@/core/explain/explained'
import { fighterOf, fightReport, withFlow, withStatus } from '@/core/fight/fighters'
import { msg, Refusal } from '@/core/i18n/message'
import type { Step } from '@/core/dice/step'
import { facingsOf } from '@/games/skirmish/rules/figures'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import type { Facing } from '@/games/skirmish/rules/vocabulary'
import { isGone, isVehicle } from './figures'
import { applyInjury, strike } from './injury'
import {
  MAX_COUNT,
  type Blast,
  type Deviation,
  type SkirmishFight,
  type SkirmishFighter,
  type SkirmishMove,
} from './state'
import { applyVehicleHit, strikeVehicle, withBlast } from './vehicle-damage'

export interface Victim {
  id: string
  /** Centimetres from the explosion. */
  distance: number
  /** The side that a vehicle turns to it. */
  facing: Facing
}

/** Null where it does nothing. */
export function blowAt({ name, damage, radius, falloff, source }: Blast, distance: number): Term[] | null {
  const cm = Math.floor(distance)
  const terms = [term(name, damage, source)]
  if (cm * falloff > 0) terms.push(term(msg('skirmish.fight.away', { cm }), -cm * falloff, source))
  return distance <= radius && total(terms) > 0 ? terms : null
}

/** An explosion that no shot caused. It waits like any other, and has no deviation. */
export function withOwnBlast(
  fight: SkirmishFight,
  own: Pick<Blast, 'name' | 'damage' | 'radius'>,
  { tables }: Rules,
): SkirmishFight {
  const blast: Blast = { ...own, falloff: tables['damage.falloff'].value, source: 'user', struckId: null }
  return withFlow(withBlast(fight, blast), { deviation: null })
}

/** How far the first explosion waiting fell from its aim. Only the last shell's deviation is kept. */
export function deviationOfBlast({ flow }: SkirmishFight): Deviation | null {
  return flow.blasts.length === 1 && flow.blasts[0]?.struckId === null ? flow.deviation : null
}

/** The figure that the shell struck has had its damage already. */
export const canBeCaught = (fighter: SkirmishFighter, { struckId }: Blast): boolean =>
  fighter.id !== struckId && !isGone(fighter)

export function caught(fight: SkirmishFight, id: string): SkirmishFight {
  const explosions = Math.min(MAX_COUNT, fighterOf(fight, id).status.explosions + 1)
  return withStatus(fight, id, { explosions, targeted: true })
}

/** Settles the first explosion waiting. Soldiers are hit as by a shot, and vehicles by splinters. */
export function* resolveBlast(
  before: SkirmishFight,
  victims: readonly Victim[],
  rules: Rules,
): Step<SkirmishMove> {
  const [blast, ...blasts] = before.flow.blasts
  if (!blast) throw new Refusal(msg('skirmish.blast.none'))
  for (const { id, distance, facing } of victims) {
    const victim = fighterOf(before, id)
    if (!(distance >= 0)) throw new Refusal(msg('skirmish.problem.number'))
    if (isVehicle(victim) && !facingsOf(victim.sheet).includes(facing))
      throw new Refusal(msg('skirmish.problem.noTurret', { name: victim.name }))
  }
  let fight = withFlow(before, { blasts })
  const reports = [fightReport([], msg('skirmish.blast.title', { name: blast.name }))]
  for (const { id, distance, facing } of victims) {
    const victim = fighterOf(fight, id)
    if (!canBeCaught(victim, blast)) continue
    fight = caught(fight, id)
    const blow = blowAt(blast, distance)
    if (!blow) continue
    const move = isVehicle(victim)
      ? yield* applyVehicleHit(
          fight,
          id,
          yield* strikeVehicle(victim, { facing, angle: 'splinters' }, blow, rules),
          rules,
        )
      : applyInjury(fight, id, yield* strike(victim, blow, true, rules), rules)
    fight = move.fight
    reports.push(...move.reports)
  }
  return { fight, reports }
}
