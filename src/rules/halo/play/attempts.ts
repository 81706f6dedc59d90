import { event, type Report, type Roll, type RuleEvent } from '@/rules/core/log'
import { msg } from '@/rules/core/message'
import { chance, type Step } from '@/rules/core/step'
import { rollCheck, rollOpposed, winsOpposed, type Contender } from '@/rules/halo/rolls'
import type { Rules } from '@/rules/halo/ruleset'
import type { TestFollowUp } from './follow-up'

export type TestTerms = Pick<TestFollowUp, 'purpose' | 'onTie'>
export type TestReport = Report & { roll: Roll }

const PLAIN: TestTerms = { purpose: 'plain', onTie: true }

/** What a result means for what was attempted. */
export function verdictOf(rules: Rules, purpose: TestTerms['purpose'], roll: Roll): RuleEvent[] {
  if (purpose === 'plain' || roll.target === null) return []
  if (purpose === 'support') return [event(msg(`halo.event.support.${roll.success === true}`), 'book:I.6.3')]
  const { value, source } = rules.tables['dropPod.scatter']
  return [
    event(msg('halo.event.podLands', { metres: Math.max(0, roll.target - roll.total) * value }), source),
  ]
}

export function judged(roll: Roll, onTie: boolean | null): Roll {
  const { total, target } = roll
  return { ...roll, success: target === null ? null : total === target ? onTie : total > target }
}

/** A test for the log, where a fate point can still change it. */
export function* attempt(
  rules: Rules,
  check: Contender,
  target: number | null,
  terms = PLAIN,
): Step<TestReport> {
  const roll = judged(yield* rollCheck(check, target), terms.onTie)
  const followUp: TestFollowUp = { kind: 'test', ...terms, boosted: false }
  return { title: check.label, roll, events: verdictOf(rules, terms.purpose, roll), followUp }
}

export function chanceOfAttempt(rules: Rules, check: Contender, target: number, terms = PLAIN): number {
  return chance(
    () => attempt(rules, check, target, terms),
    ({ roll }) => roll.success === true,
  )
}

/** An opposed test, told from the first contender's side. */
export function* oppose(own: Contender, other: Contender): Step<TestReport> {
  const [roll, theirs] = yield* rollOpposed(own, other)
  const onTie = winsOpposed(0, own.score, 0, other.score)
  const figures = { name: other.label, face: theirs.face, bonus: other.value, total: theirs.total }
  const events = [event(msg('halo.event.opponent', figures), 'book:I.2.4')]
  if (roll.total === theirs.total) {
    events.push(event(msg('halo.event.tieBreak', { own: own.score, other: other.score }), 'book:I.2.4'))
  }
  const followUp: TestFollowUp = { kind: 'test', purpose: 'plain', onTie, boosted: false }
  return { title: msg('halo.opposedTest', { test: own.label }), roll, events, followUp }
}
