import { weakestSource } from '@/core/explain/explained'
import { withFighter } from '@/core/fight/fight'
import { fightReport, withFlow, withStatus } from '@/core/fight/fighters'
import { event, type Roll, type RuleEvent } from '@/core/dice/log'
import { msg, Refusal, type Label } from '@/core/i18n/message'
import { tableTerm } from '@/core/explain/ruleset'
import type { Step } from '@/core/dice/step'
import { ammunitionOf, spend } from '@/games/skirmish/rules/ammunition'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import {
  attackMark,
  blowOf,
  costOf,
  deedOf,
  nameWeapon,
  problemOf,
  setupOf,
  testOf,
  unmetOf,
  type Attack,
  type AttackSetup,
} from './attack'
import { caught } from './blast'
import { acted, isVehicle, setContact } from './figures'
import { applyInjury, strike, type Injury } from './injury'
import { describeDeviation, deviate, deviationStep, isOnPoint } from './shells'
import type { Deviation, SkirmishFight, SkirmishMove } from './state'
import { rollTest } from './test'
import { applyVehicleHit, strikeVehicle, withBlast, type VehicleHit } from './vehicle-damage'

/** What the dice decide of an attack, before anything is written down. */
export interface Delivery {
  roll: Roll | null
  deviation: Deviation | null
  hit: boolean
  injury?: Injury
  vehicleHit?: VehicleHit
}

export function* deliver(setup: AttackSetup): Step<Delivery> {
  const { attack, target, weapon, kind, rules } = setup
  const test = testOf(setup)
  const roll = test && (yield* rollTest(test, msg('skirmish.die.attack', { weapon: nameWeapon(weapon) })))
  const strays = weapon && kind === 'shell' && !roll?.success
  const deviation = strays ? yield* deviate(deviationStep(weapon.entry, attack.shot, rules).value) : null
  const hit = deviation ? isOnPoint(deviation) : (roll?.success ?? true)
  const delivery = { roll, deviation, hit }
  if (!hit || !target) return delivery
  if (isVehicle(target))
    return { ...delivery, vehicleHit: yield* strikeVehicle(target, attack, blowOf(setup), rules) }
  return { ...delivery, injury: yield* strike(target, blowOf(setup), kind !== 'melee', rules) }
}

/** Refuses what is barred, or gives the line that says in the log that the table went ahead. */
export function overruling(unmet: Label[], overruled: boolean): RuleEvent[] {
  if (unmet.length === 0) return []
  if (!overruled) throw new Refusal(msg('common.barred', { obstacles: unmet }))
  return [event(msg('skirmish.log.overruled', { unmet }), 'user')]
}

export function* resolveAttack(
  before: SkirmishFight,
  attack: Attack,
  rules: Rules,
  overruled = false,
): Step<SkirmishMove> {
  const setup = setupOf(before, attack, rules)
  const problem = problemOf(setup)
  if (problem) throw new Refusal(problem)
  const events = overruling(unmetOf(before, setup), overruled)
  const { attacker, target, weapon, kind } = setup
  const { roll, deviation, hit, injury, vehicleHit } = yield* deliver(setup)

  let fight = acted(before, attacker.id, attackMark(before.flow.phase))
  fight = acted(fight, attacker.id, deedOf(before, setup))
  if (target) fight = withStatus(fight, target.id, { targeted: true })
  if (kind !== 'melee') fight = withStatus(fight, attacker.id, { shotAt: attack.targetId })
  else if (target) fight = setContact(fight, attacker.id, target.id, true)
  if (kind === 'melee' && !roll) events.push(event(msg('skirmish.tick.unconscious'), 'book:Combat'))

  const cost = costOf(setup)
  if (weapon && cost) {
    const sheet = spend(attacker.sheet, weapon, cost.amount)
    const { left, capacity } = ammunitionOf(sheet, weapon)
    fight = withFighter(fight, attacker.id, { sheet })
    events.push(event(msg('skirmish.log.spent', { cost: cost.amount, left, capacity }), cost.source))
  }

  if (weapon && kind === 'shell') {
    const { entry } = weapon
    fight = withFlow(fight, { deviation })
    if (entry.category === 'mortar') {
      const rangedOn = attack.targetId ?? (attack.shot > 1 ? attacker.status.rangedOn : null)
      fight = withStatus(fight, attacker.id, { ranging: attack.shot, rangedOn })
    }
    if (deviation)
      events.push(event(describeDeviation(deviation), deviationStep(entry, attack.shot, rules).source))
    if (entry.blast > 0) {
      const struckId = hit ? attack.targetId : null
      const loss = tableTerm(rules, 'damage.falloff', entry.name)
      const [falloff, source] = [loss.amount, weakestSource([...blowOf(setup), loss])]
      fight = withBlast(fight, {
        name: entry.name,
        damage: entry.damage,
        radius: entry.blast,
        falloff,
        source,
        struckId,
      })
      if (struckId) fight = caught(fight, struckId)
    }
  }

  const names = { weapon: nameWeapon(weapon), name: target?.name ?? '' }
  const title = msg(target ? 'skirmish.log.attack' : 'skirmish.log.attackOnPoint', names)
  const report = fightReport(target ? [attacker, target] : [attacker], title, events, roll)
  let after: SkirmishMove = { fight, reports: [] }
  if (target && injury) after = applyInjury(fight, target.id, injury, rules)
  if (target && vehicleHit) after = yield* applyVehicleHit(fight, target.id, vehicleHit, rules)
  return { fight: after.fight, reports: [report, ...after.reports] }
}
