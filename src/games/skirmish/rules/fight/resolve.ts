import { sameData } from '@/core/data/hash'
import { weakestSource } from '@/core/explain/explained'
import { withFighter } from '@/core/fight/fight'
import { fightReport, withFlow, withStatus } from '@/core/fight/fighters'
import { event, type RuleEvent } from '@/core/dice/log'
import { msg } from '@/core/i18n/message'
import { tableTerm } from '@/core/explain/ruleset'
import type { Step } from '@/core/dice/step'
import { planned, type Shown } from '@/core/action/plan'
import { ammunitionOf, spend } from '@/games/skirmish/rules/ammunition'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import { mountOf } from '@/games/skirmish/rules/build'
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
import { acted, isVehicle, setContact } from './figures'
import { applyInjury, damageOf } from './injury'
import { describeDeviation, deviationStep, isThrown } from './shells'
import type { SkirmishFight, SkirmishMove, SkirmishPlan } from './state'
import { shownTest } from './test'
import { applyVehicleHit, withBlast, penetration } from './vehicle-damage'
import { deliver } from './deliver'
import { attackedOnMap, lineOf, sighted, unmetOnMap } from './map/line-of-fire'
import { oddsOf } from './odds'
import { reminders } from './reminders'

/** For the log: what the map said, unless the table has stated another distance or cover. */
function factsKept(fight: SkirmishFight, { attack, rules }: AttackSetup): RuleEvent[] {
  const { attack: seen, facts } = sighted(fight, attack, rules, { point: attack.point })
  return seen.distance === attack.distance && sameData(seen.shelter ?? null, attack.shelter ?? null)
    ? facts.slice(0, 2)
    : []
}

function* resolveAttack(before: SkirmishFight, setup: AttackSetup): Step<SkirmishMove> {
  const { attack, attacker, target, weapon, kind, rules } = setup
  const events = kind === 'melee' ? [] : factsKept(before, setup)
  const { roll, deviation, hit, injury, vehicleHit } = yield* deliver(setup)

  let fight = acted(attackedOnMap(before, setup, deviation), attacker.id, attackMark(before.flow.phase))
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

/** The face that it needs, if a die decides, and its damage or what that adds to a vehicle's dice. */
function numbersOf(setup: AttackSetup): Shown[] {
  const { attack, target, rules } = setup
  const [test, blow] = [testOf(setup), blowOf(setup)]
  const damage: Shown =
    target && isVehicle(target)
      ? {
          ...damageOf(penetration(target.sheet, attack.facing, blow)),
          label: msg('skirmish.fight.damageRoll'),
          topic: 'vehicles',
          signed: true,
          prefix: `${rules.tables[`vehicle.${attack.angle}`].value}D6`,
        }
      : damageOf(blow)
  return test ? [shownTest(test), damage] : [damage]
}

function remindersOf({ attack, attacker, target, weapon, kind }: AttackSetup, byEye: boolean): RuleEvent[] {
  const jammed =
    weapon && mountOf(attacker.sheet, weapon) === 'turret' && attacker.sheet.state.turret === 'jammed'
  return reminders(
    [byEye && kind === 'melee', 'skirmish.reminder.contact', 'book:Séquence'],
    [
      byEye && kind !== 'melee' && target && target.status.cover !== 'none',
      'skirmish.cover.heights',
      'book:Zones',
    ],
    [attack.ticks.includes('shot.group'), 'skirmish.reminder.group', 'house'],
    [
      attack.ticks.includes('shot.longBurst') && weapon?.entry.burst === 'automatic',
      'skirmish.reminder.magazineDie',
      'book:Chargeur',
    ],
    [weapon && isThrown(weapon.entry), 'skirmish.reminder.opening', 'book:Grenades'],
    [byEye && kind === 'shell' && !target, 'skirmish.reminder.point', 'house'],
    [jammed, 'skirmish.reminder.jammed', 'house'],
  )
}

/** With no odds, which take long to work out. */
export function planBareAttack(fight: SkirmishFight, attack: Attack, rules: Rules): SkirmishPlan {
  const setup = setupOf(fight, attack, rules)
  return planned(fight, nameWeapon(setup.weapon), {
    problem: problemOf(setup),
    unmet: [...unmetOf(fight, setup), ...unmetOnMap(fight, setup)],
    play: () => resolveAttack(fight, setup),
  })
}

/** An impossible attack has no `hitChance`. */
export function planAttack(
  fight: SkirmishFight,
  attack: Attack,
  rules: Rules,
): SkirmishPlan & { hitChance?: number } {
  const [plan, setup] = [planBareAttack(fight, attack, rules), setupOf(fight, attack, rules)]
  const odds = plan.problem ? undefined : oddsOf(setup)
  return {
    ...plan,
    reminders: remindersOf(setup, !lineOf(fight, setup)),
    numbers: numbersOf(setup),
    odds: odds?.results ?? [],
    hitChance: odds?.hitChance,
  }
}
