import { term, type Term } from '@/core/explain/explained'
import { event } from '@/core/dice/log'
import { msg } from '@/core/i18n/message'
import { tableTerm } from '@/core/explain/ruleset'
import { die, type Step } from '@/core/dice/step'
import { characteristicCheck, skillCheck, type Check } from '@/games/halo/rules/checks'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import type { Outcome } from '@/games/halo/rules/health'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Subject } from '@/games/halo/rules/sheet'
import { skillWithRole } from '@/games/halo/rules/skills'
import { blowOf } from './blow'
import { takeDamage } from './damage'
import type { Stakes } from './wound'

/** The seven of I.6.3. The book leaves their worth to the GM, so the tables only suggest one. */
export const CIRCUMSTANCES = [
  'desperate',
  'specialOperation',
  'poorComms',
  'busyElsewhere',
  'scarce',
  'hardToReach',
  'unofficial',
] as const
export type Circumstance = (typeof CIRCUMSTANCES)[number]

export function circumstanceTerm(rules: Rules, circumstance: Circumstance, amount?: number): Term {
  const suggested = tableTerm(rules, `support.${circumstance}`, msg(`halo.table.support.${circumstance}`))
  return amount === undefined || amount === suggested.amount
    ? suggested
    : term(suggested.label, amount, 'user')
}

/** The drop skill, trained or not; plain Intelligence if no pack has one. */
export function dropPodCheck(subject: Subject, catalogue: HaloCatalogue): Check {
  const skill = skillWithRole(subject.sheet, catalogue, 'dropPod')
  return skill ? skillCheck(subject, skill) : characteristicCheck(subject, 'intelligence')
}

const FAULTS = ['offCourse', 'jammed', 'hardLanding'] as const

/** The risk that only a UNSC pod runs (I.6.4). The faults are house; a hero suffers half. */
export function* podFault(subject: Subject, stakes: Stakes): Step<Outcome> {
  const { sheet, rules } = subject
  const { value: limit, source: limitSource } = rules.tables['dropPod.faultUpTo']
  const risk = yield* die(20, msg('halo.die.podRisk'))
  if (risk > limit)
    return { sheet, events: [event(msg('halo.event.podSound', { face: risk, limit }), limitSource)] }

  const face = yield* die(20, msg('halo.die.podFault'))
  const fault = FAULTS.find((name) => face <= rules.tables[`dropPod.${name}UpTo`].value) ?? 'crash'
  const { value, source } = rules.tables[`dropPod.${fault}`]
  const amount = stakes.hero ? Math.ceil(value / 2) : value
  const events = [
    event(msg('halo.event.podFaulty', { face: risk, limit }), limitSource),
    event(msg(`halo.event.pod.${fault}`, { face, amount }), source),
  ]
  if (fault === 'offCourse' || fault === 'jammed') return { sheet, events }
  const hurt = yield* takeDamage(subject, blowOf(amount, ['blunt'], { delivery: 'hazard' }), stakes)
  return { sheet: hurt.sheet, events: [...events, ...hurt.events] }
}
