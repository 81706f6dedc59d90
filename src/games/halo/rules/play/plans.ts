// All that a character does or suffers outside a fight's turns. The sheet, the party and the tracker share these.
import { successOdds, planned, type SheetMove, type SheetPlan } from '@/core/action/plan'
import { together, type PartyPlan } from '@/core/action/together'
import type { NewId } from '@/core/data/zod'
import { event, type Report } from '@/core/dice/log'
import { relabelled, type Step } from '@/core/dice/step'
import { labelled, msg, type Label } from '@/core/i18n/message'
import type { Check } from '@/games/halo/rules/checks'
import { climb, tire } from '@/games/halo/rules/fatigue'
import {
  heal,
  placeHandicap,
  setShieldPoints,
  type HandicapThreshold,
  type Outcome,
} from '@/games/halo/rules/health'
import { unitsLeft } from '@/games/halo/rules/items'
import { shieldPoints } from '@/games/halo/rules/pools'
import { chanceOfWinning, type Contender } from '@/games/halo/rules/rolls'
import type { Item, Sheet, Subject } from '@/games/halo/rules/sheet'
import type { BodyPart, FireMode } from '@/games/halo/rules/vocabulary'
import { attempt, chanceOfAttempt, oppose, type TestReport, type TestTerms } from './attempts'
import type { Blow } from './blow'
import { hitsOnTie, takeDamage } from './damage'
import { FATE_BONUS, offersTo, offerUnmet, takeOffer, type Offer } from './fate'
import { fireAway, reload, reloadUnmet, shotCheck, shotDamage } from './firing'
import { madeFor } from './follow-up'
import { reportOf } from './harm'
import { consume, give, type Parcel } from './supplies'
import { podFault } from './support'
import { passHours, passMinutes, passRound, type Mortality, type Pause } from './time'
import type { Stakes } from './wound'

export type HaloPlan = SheetPlan<Sheet>

function planOutcome({ sheet }: Subject, title: Label, rule: () => Outcome, unmet: Label[] = []): HaloPlan {
  function play(): SheetMove<Sheet> {
    const outcome = rule()
    return { sheet: outcome.sheet, reports: [reportOf(title, sheet, outcome)] }
  }
  return planned(sheet, title, { unmet, play })
}

function planRoll(
  { sheet }: Subject,
  check: Check,
  chance: number | null,
  roll: () => Step<TestReport>,
  cost: () => Outcome = () => ({ sheet, events: [] }),
): HaloPlan {
  function* play(): Step<SheetMove<Sheet>> {
    const report = yield* roll()
    const paid = cost()
    const entry = madeFor(paid.sheet, { ...report, events: [...report.events, ...paid.events] })
    return { sheet: paid.sheet, reports: [entry] }
  }
  return planned(sheet, check.label, {
    undoLabel: msg('log.rolled', { what: check.label }),
    unmet: check.unmet,
    numbers: [{ ...check, signed: true }],
    odds: chance === null ? [] : successOdds(chance),
    play,
  })
}

/** With no difficulty, the GM judges the total. */
export function planTest(
  subject: Subject,
  check: Check,
  difficulty: number | null,
  terms?: TestTerms,
): HaloPlan {
  const { rules } = subject
  const chance = difficulty === null ? null : chanceOfAttempt(rules, check, difficulty, terms)
  return planRoll(subject, check, chance, () => attempt(rules, check, difficulty, terms))
}

/** One of a party's tests. The prompt for a real die says whose it is. */
export function planTestOf(
  name: Label,
  subject: Subject,
  check: Check,
  difficulty: number,
  secret: boolean,
): HaloPlan {
  const { rules } = subject
  function* roll(): Step<TestReport> {
    const step = attempt(rules, check, difficulty)
    return { ...(yield* relabelled(step, (what) => msg('history.edit', { what, name }))), secret }
  }
  return planRoll(subject, check, chanceOfAttempt(rules, check, difficulty), roll)
}

export function planOpposedTest(subject: Subject, check: Check, opponent: Contender): HaloPlan {
  return planRoll(subject, check, chanceOfWinning(check, opponent), () => oppose(check, opponent))
}

/** An attack on a target that somebody else keeps track of. `situate` adds what only the table knows. */
export function planFire(
  subject: Subject,
  weapon: Item<'weapon'>,
  mode: FireMode | null,
  armorClass: number | null = null,
  situate = (check: Check): Check => check,
  damage = shotDamage(subject, weapon, mode),
): HaloPlan {
  const { rules } = subject
  const check = situate(shotCheck(subject, weapon, mode))
  const onTie = hitsOnTie(rules, weapon.entry.category === 'melee' ? 'melee' : 'shot')
  const terms: TestTerms = { purpose: 'plain', onTie }
  const chance = armorClass === null ? null : chanceOfAttempt(rules, check, armorClass, terms)
  const roll = (): Step<TestReport> => attempt(rules, check, armorClass, terms)
  return planRoll(subject, check, chance, roll, () => fireAway(subject, weapon, mode, damage))
}

export function planReload(subject: Subject, weapon: Item<'weapon'>): HaloPlan {
  const { name, feed } = weapon.entry
  const label = msg(feed === 'energy' ? 'halo.play.recharge' : 'halo.play.reload')
  const title = labelled(label, name)
  return planOutcome(subject, title, () => reload(subject.sheet, weapon), reloadUnmet(subject.sheet, weapon))
}

export function planDamage(subject: Subject, blow: Blow, stakes: Stakes): HaloPlan {
  const { amount, types } = blow
  const title = msg('halo.play.damageTaken', {
    amount,
    types: types.map((it) => msg(`halo.damageType.${it}`)),
  })
  function* play(): Step<SheetMove<Sheet>> {
    const outcome = yield* takeDamage(subject, blow, stakes)
    const sears = outcome.dealt > 0 && (types.includes('energy') || types.includes('incendiary'))
    return { sheet: outcome.sheet, reports: [reportOf(title, subject.sheet, outcome, sears)] }
  }
  return planned(subject.sheet, title, { play })
}

/** With no part, it is rolled. */
export function planHandicap(
  { sheet }: Subject,
  threshold: HandicapThreshold,
  part: BodyPart | null,
  newId: NewId,
): HaloPlan {
  const title = msg('halo.section.wounds')
  function* play(): Step<SheetMove<Sheet>> {
    const outcome = yield* placeHandicap(sheet, threshold, part, newId)
    return { sheet: outcome.sheet, reports: [reportOf(title, sheet, outcome)] }
  }
  return planned(sheet, title, { play })
}

export const planHealing = (subject: Subject, amount: number, bleeds: number): HaloPlan =>
  planOutcome(subject, msg('halo.play.healing'), () => heal(subject, amount, bleeds))

export function planUse(subject: Subject, item: Item<'gear'>): HaloPlan {
  const unmet = unitsLeft(subject.sheet, item) === 0 ? [msg('halo.obstacle.noneLeft')] : []
  return planOutcome(subject, item.entry.name, () => consume(subject, item), unmet)
}

export function planRecharge(subject: Subject): HaloPlan {
  const full = shieldPoints(subject).max.value
  return planOutcome(subject, msg('halo.play.rechargeShield'), () => ({
    sheet: setShieldPoints(subject, full),
    events: [event(msg('halo.event.shieldBack', { full }), 'book:I.3.3')],
  }))
}

export const planRound = (subject: Subject, stakes: Mortality, perBleed: number): HaloPlan =>
  planOutcome(subject, msg('halo.play.nextRound'), () => passRound(subject, stakes, perBleed))

export const planFiveMinutes = (subject: Subject, stakes: Mortality, perBleed: number): HaloPlan =>
  planOutcome(subject, msg('halo.play.fiveMinutes'), () => passMinutes(subject, stakes, 1, perBleed))

export const nameOfPause = ({ respite, hours }: Pause): Label => msg(`halo.cause.${respite}`, { hours })

export const planHours = (subject: Subject, stakes: Mortality, pause: Pause): HaloPlan =>
  planOutcome(subject, nameOfPause(pause), () => passHours(subject, stakes, pause))

export const planEffort = (subject: Subject, points: number): HaloPlan =>
  planOutcome(subject, msg('halo.fatigue'), () => tire(subject, points))

export const planClimb = (subject: Subject, metres: number): HaloPlan =>
  planOutcome(subject, msg('halo.fatigue'), () => climb(subject, metres))

/** Two entries in the log, so that a fate point can go to either. Only a `risky` pod can be faulty (I.6.4). */
export function planDrop(
  subject: Subject,
  check: Check,
  difficulty: number,
  risky: boolean,
  stakes: Stakes,
): HaloPlan {
  const { sheet, rules } = subject
  const terms: TestTerms = { purpose: 'dropPod', onTie: true }
  function* play(): Step<SheetMove<Sheet>> {
    const landing = yield* attempt(rules, check, difficulty, terms)
    const fault = risky ? yield* podFault(subject, stakes) : null
    const risk = fault ? [reportOf(msg('halo.die.podRisk'), sheet, fault)] : []
    const after = fault?.sheet ?? sheet
    return { sheet: after, reports: [madeFor(after, landing), ...risk] }
  }
  return { ...planTest(subject, check, difficulty, terms), undoLabel: msg('halo.play.dropPod'), play }
}

export const nameOfOffer = (offer: Offer): Label => msg(`halo.offer.${offer}.label`, { bonus: FATE_BONUS })

/** Its one report is the entry, amended. */
export function planOffer(subject: Subject, entry: Report, offer: Offer): HaloPlan {
  function* play(): Step<SheetMove<Sheet>> {
    const { sheet, report } = yield* takeOffer(subject, entry, offer)
    return { sheet, reports: [madeFor(sheet, report)] }
  }
  return planned(subject.sheet, nameOfOffer(offer), {
    problem: offersTo(subject, entry).includes(offer) ? null : msg('action.stale'),
    unmet: offerUnmet(subject, offer),
    play,
  })
}

interface Holder {
  id: string
  name: Label
  sheet: Sheet
}

export function planGift(
  giver: Holder,
  receiver: Holder,
  item: Item,
  parcel: Parcel,
  what: Label,
  newId: NewId,
): PartyPlan<Sheet> {
  const title = msg('halo.play.given', { name: receiver.name })
  const after = give({ giver: giver.sheet, receiver: receiver.sheet }, item, parcel, newId)
  const part = ({ id, sheet }: Holder, move: SheetMove<Sheet>): [string, HaloPlan] => [
    id,
    planned(sheet, title, { play: () => move }),
  ]
  const plan = together(title, [
    part(giver, { sheet: after.giver, reports: [{ title, roll: null, events: [event(what, 'user')] }] }),
    part(receiver, { sheet: after.receiver, reports: [] }),
  ])
  return { ...plan, undoLabel: msg('history.edit', { what: title, name: giver.name }) }
}
