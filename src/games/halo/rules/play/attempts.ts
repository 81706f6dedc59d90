import { event, type Report, type Roll, type RuleEvent } from '@/core/dice/log'
import { msg } from '@/core/i18n/message'
import { chance, type Step } from '@/core/dice/step'
import { judged, rollCheck, rollOpposed, winsOpposed, type Contender } from '@/games/halo/rules/rolls'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Deed, TestFollowUp } from './follow-up'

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

/** Lets a fate point turn a failed test of a fight into its deed. */
export function forDeed(deed: Deed, onTie: boolean): TestFollowUp {
  return { kind: 'test', purpose: 'plain', onTie, boosted: false, deed }
}

/** A test for the log, where a fate point can still change it. */
export function* attempt(
  rules: Rules,
  check: Contender,
  target: number | null,
  terms = PLAIN,
): Step<TestReport> {
  const roll = yield* rollCheck(check, target, terms.onTie)
  const followUp: TestFollowUp = { kind: 'test', ...terms, boosted: false }
  return { title: check.label, roll, events: verdictOf(rules, terms.purpose, roll), followUp }
}

export function chanceOfAttempt(rules: Rules, check: Contender, target: number, terms = PLAIN): number {
  return chance(
    () => attempt(rules, check, target, terms),
    ({ roll }) => roll.success === true,
  )
}

/** The other side's roll in an opposed test, and the scores if it is a tie. */
function opposition(own: Contender, total: number, other: Contender, theirs: Roll): RuleEvent[] {
  const figures = { name: other.label, face: theirs.face, bonus: other.value, total: theirs.total }
  const tie = msg('halo.event.tieBreak', { own: own.score, other: other.score })
  return [msg('halo.event.opponent', figures), ...(total === theirs.total ? [tie] : [])].map((it) =>
    event(it, 'book:I.2.4'),
  )
}

/** An opposed test, told from the first contender's side. */
export function* oppose(own: Contender, other: Contender): Step<TestReport> {
  const [roll, theirs] = yield* rollOpposed(own, other)
  const onTie = winsOpposed(0, own.score, 0, other.score)
  const events = opposition(own, roll.total, other, theirs)
  const followUp: TestFollowUp = { kind: 'test', purpose: 'plain', onTie, boosted: false }
  return { title: msg('halo.opposedTest', { test: own.label }), roll, events, followUp }
}

/** One roll that has to beat each of one or more opponents' own. A perfect tie fails (H106). */
export function* contest(own: Contender, others: readonly Contender[], deed: Deed): Step<TestReport> {
  const mine = yield* rollCheck(own, null)
  const events: RuleEvent[] = []
  let best = { total: -Infinity, score: 0 }
  for (const other of others) {
    const theirs = yield* rollCheck(other, null)
    events.push(...opposition(own, mine.total, other, theirs))
    if (winsOpposed(theirs.total, other.score, best.total, best.score))
      best = { ...theirs, score: other.score }
  }
  const onTie = own.score > best.score
  const roll = judged({ ...mine, target: best.total }, onTie)
  return { title: own.label, roll, events, followUp: forDeed(deed, onTie) }
}
