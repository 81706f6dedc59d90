import { term } from '@/core/explain/explained'
import { event, type Report, type Roll, type RuleEvent } from '@/core/dice/log'
import { msg, type Label } from '@/core/i18n/message'
import { die, type Step } from '@/core/dice/step'
import { testDie } from '@/games/halo/rules/abilities/second-die'
import { secondDieOf, type Second } from '@/games/halo/rules/abilities/terms'
import { judged, type Contender } from '@/games/halo/rules/rolls'
import { setBleeds, setFatePoints } from '@/games/halo/rules/health'
import { fatePoints } from '@/games/halo/rules/pools'
import type { Sheet, Subject } from '@/games/halo/rules/sheet'
import { verdictOf } from './attempts'
import { followUpOf, hasLapsed, type TestFollowUp } from './follow-up'
import { undoHarm } from './harm'

const BOOK = 'book:I.3.5'
export const FATE_BONUS = 5
/** Fate is spent on the spot: a character's older entries stop offering it (H60). */
export const ENTRIES_WITH_OFFERS = 3

/** The three uses of a fate point, and the GM's offer of H20, which costs none. */
export type Offer = 'boost' | 'reroll' | 'cancel' | 'cauterize'

/** A log entry as it stands after an offer was taken, and the sheet with it. */
export interface Amended {
  sheet: Sheet
  report: Report
}

/** @internal */
export function offersOn(report: Report, sheet: Sheet): Offer[] {
  const followUp = followUpOf(report)
  if (followUp?.kind === 'harm') {
    return followUp.cauterizes && sheet.state.bleeds > 0 ? ['cancel', 'cauterize'] : ['cancel']
  }
  if (!followUp || !report.roll || report.roll.success === true) return []
  return followUp.boosted ? ['reroll'] : ['boost', 'reroll']
}

/** The same while they stand, without those that cost a point for someone who never has any. */
export function offersTo(subject: Subject, report: Report): Offer[] {
  if (hasLapsed(report, subject.sheet)) return []
  const hasFate = fatePoints(subject).max.value > 0
  return offersOn(report, subject.sheet).filter((offer) => hasFate || offer === 'cauterize')
}

export function offerUnmet(subject: Subject, offer: Offer): Label[] {
  return offer !== 'cauterize' && fatePoints(subject).current === 0 ? [msg('halo.obstacle.noFate')] : []
}

export function spendPoint(subject: Subject, points = 1): Sheet {
  return setFatePoints(subject, fatePoints(subject).current - points)
}

/** The tests that one attack can call for. The first two are the attacker's, the others the target's. */
type FatedTest = 'attack' | 'secondTest' | 'unstick' | 'knockOut' | 'resist'

/** The fate points put on a test that is played again before it counts. */
export interface Luck {
  boost?: boolean
  reroll?: boolean
}
export type Lucks = Partial<Record<FatedTest, Luck>>

export interface Tested {
  test: FatedTest
  passed: boolean
}

export const pointsIn = (luck: Luck = {}): number => Number(luck.boost ?? 0) + Number(luck.reroll ?? 0)

/** A test's D20 after any fate points. `needed` are the faces that would succeed without them, the one that counts as passing first. */
export function* fatedDie(
  purpose: Label,
  needed: readonly number[],
  luck?: Luck,
  second: Second | null = null,
): Step<{ face: number; boost: number; events: RuleEvent[] }> {
  const boost = luck?.boost ? FATE_BONUS : 0
  const breaks = boost ? [...needed, ...needed.map((face) => face - boost)] : needed
  const thrown = yield* testDie(purpose, second, needed[0] ?? null, breaks)
  const events = thrown.note && second ? [event(thrown.note, second.term.source)] : []
  let { face } = thrown
  if (luck?.reroll) {
    events.push(event(msg('halo.event.fate.reroll', { face }), BOOK))
    face = yield* die(20, msg('halo.attack.reroll', { purpose }), breaks)
  }
  if (boost) events.push(event(msg('halo.event.fate.boost', { bonus: boost }), BOOK))
  return { face, boost, events }
}

/** A test against a DD, with the figures that its line in the log gives. */
export function* fatedTest(
  purpose: Label,
  { value, terms }: Pick<Contender, 'value' | 'terms'>,
  target: number,
  luck?: Luck,
): Step<{
  passed: boolean
  figures: Record<'face' | 'bonus' | 'total' | 'target', number>
  events: RuleEvent[]
}> {
  const { face, boost, events } = yield* fatedDie(purpose, [target - value], luck, secondDieOf(terms))
  const figures = { face, bonus: value + boost, total: face + value + boost, target }
  return { passed: figures.total >= target, figures, events }
}

function rejudged(
  subject: Subject,
  report: Report,
  followUp: TestFollowUp,
  changed: Roll,
  line: RuleEvent,
): Amended {
  const roll = judged(changed, followUp.onTie)
  const verdict = verdictOf(subject.rules, followUp.purpose, roll)
  const events = [...verdict, ...report.events.slice(verdict.length), line]
  return { sheet: spendPoint(subject), report: { ...report, roll, events, followUp } }
}

/** Takes one of the entry's offers. Any other leaves everything as it is. */
export function* takeOffer(subject: Subject, report: Report, offer: Offer): Step<Amended> {
  const { sheet } = subject
  const followUp = followUpOf(report)
  const { roll } = report
  if (!followUp || !offersOn(report, sheet).includes(offer)) return { sheet, report }

  if (followUp.kind === 'harm' && offer === 'cauterize') {
    const events = [...report.events, event(msg('halo.event.cauterized'), 'book:I.4.5')]
    // Cancelling the blow later must give that bleed back.
    const harm = { ...followUp.harm, bleeds: followUp.harm.bleeds - 1 }
    const amended = { ...report, events, followUp: { ...followUp, harm, cauterizes: false } }
    return { sheet: setBleeds(sheet, sheet.state.bleeds - 1), report: amended }
  }
  if (followUp.kind === 'harm') {
    const events = [...report.events, event(msg('halo.event.fate.cancel'), BOOK)]
    const restored = undoHarm(subject, followUp.harm)
    return {
      sheet: spendPoint({ ...subject, sheet: restored }),
      report: { ...report, events, followUp: null },
    }
  }
  if (!roll) return { sheet, report }
  if (offer === 'boost') {
    const terms = [...roll.terms, term(msg('halo.fatePoint'), FATE_BONUS, BOOK)]
    const line = event(msg('halo.event.fate.boost', { bonus: FATE_BONUS }), BOOK)
    return rejudged(
      subject,
      report,
      { ...followUp, boosted: true },
      { ...roll, terms, total: roll.total + FATE_BONUS },
      line,
    )
  }
  const face = yield* die(roll.sides, report.title)
  const line = event(msg('halo.event.fate.reroll', { face: roll.face }), BOOK)
  return rejudged(subject, report, followUp, { ...roll, face, total: roll.total - roll.face + face }, line)
}
