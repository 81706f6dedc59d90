import { clamp } from 'es-toolkit/math'
import { produce } from 'immer'
import { bringTo, term, type Explained } from '@/core/explain/explained'
import { event, type RuleEvent } from '@/core/dice/log'
import { msg, type Message } from '@/core/i18n/message'
import { die, type Step } from '@/core/dice/step'
import type { NewId } from '@/core/data/zod'
import { isMachine } from './machines'
import { derive } from './modifiers'
import { perOutfit } from './outfit'
import { fatePoints, hitPoints, shieldPoints } from './pools'
import type { Rules } from './ruleset'
import { MAX_BLEEDS, withState, type Handicap, type Sheet, type Subject } from './sheet'
import { BODY_PARTS, type BodyPart } from './vocabulary'

const BOOK = 'book:I.3.2'

/** A sheet after a rule has run, and what the rule did. */
export interface Outcome {
  sheet: Sheet
  events: RuleEvent[]
}

export const THRESHOLDS = [
  { number: 1, percent: 75, effect: 'light' },
  { number: 2, percent: 50, effect: 'light' },
  { number: 3, percent: 25, effect: 'heavy' },
  { number: 4, percent: 0, effect: 'down' },
] as const
export type HandicapThreshold = 1 | 2 | 3

type Limit = (typeof THRESHOLDS)[number] & {
  /** The highest PV at which it is crossed. */
  at: Explained
}
export type Threshold = Limit & { crossed: boolean }

/** The D20 faces that land on each part. */
export const LOCATION_FACES: Record<BodyPart, readonly [number, number]> = {
  head: [1, 2],
  leftArm: [3, 5],
  rightArm: [6, 9],
  torso: [10, 14],
  leftLeg: [15, 17],
  rightLeg: [18, 20],
}
const LOCATION_BREAKS = BODY_PARTS.map((part) => LOCATION_FACES[part][0])

const limitsOf = perOutfit((sheet: Sheet, rules: Rules): Limit[] => {
  const { max } = hitPoints({ sheet, rules })
  return THRESHOLDS.map((threshold) => {
    const { number, percent } = threshold
    const share = term(
      msg('halo.term.shareOfHitPoints', { percent, max: max.value }),
      (max.value * percent) / 100,
      BOOK,
    )
    const below = bringTo(Math.ceil(share.amount) - 1, [share], msg('halo.term.strictlyBelow'), BOOK)
    const label = msg('halo.threshold', { number, effect: msg(`halo.thresholdEffect.${threshold.effect}`) })
    const at = derive(
      sheet,
      { label, topic: 'hitPoints', figure: `threshold:${number}`, min: 0 },
      percent === 0 ? [share] : [share, below],
    )
    return { ...threshold, at }
  })
})

/** The first three are crossed strictly below their share of the PV, the last at 0 (H7). */
export function thresholds(subject: Subject): Threshold[] {
  const crossed = crossedNumbers(subject)
  return limitsOf(subject.sheet, subject.rules).map((it) => ({ ...it, crossed: crossed.includes(it.number) }))
}

function crossedNumbers(subject: Subject): number[] {
  const { current } = hitPoints(subject)
  return limitsOf(subject.sheet, subject.rules)
    .filter(({ at }) => current <= at.value)
    .map(({ number }) => number)
}

export function vitalState(subject: Subject): 'standing' | 'outOfAction' | 'dead' {
  const downAt = limitsOf(subject.sheet, subject.rules).at(-1)?.at.value ?? 0
  if (hitPoints(subject).current > downAt) return 'standing'
  return subject.sheet.state.dead ? 'dead' : 'outOfAction'
}

export function nameVitalState(subject: Subject): Message {
  const state = vitalState(subject)
  return msg(
    state === 'dead' && isMachine(subject.sheet) ? 'halo.machine.destroyed' : `halo.vitalState.${state}`,
  )
}

/** Sets the PV. Each threshold newly crossed leaves a handicap to place, unless its own is still there. */
export function setHitPoints(subject: Subject, value: number): Sheet {
  const max = hitPoints(subject).max.value
  const hurt = withState(subject.sheet, { hitPointsLost: max - clamp(value, 0, max) })
  const before = crossedNumbers(subject)
  const after = crossedNumbers({ ...subject, sheet: hurt })
  const { handicaps, unplacedHandicaps } = hurt.state
  const isOwed = (number: HandicapThreshold): boolean =>
    before.includes(number)
      ? unplacedHandicaps.includes(number)
      : !handicaps.some(({ threshold }) => threshold === number)
  return withState(hurt, {
    unplacedHandicaps: ([1, 2, 3] as const).filter(
      (number) => after.includes(number) && isOwed(number) && !isMachine(hurt),
    ),
    dead: hurt.state.dead && after.includes(4),
  })
}

export function setShieldPoints(subject: Subject, value: number): Sheet {
  const max = shieldPoints(subject).max.value
  return withState(subject.sheet, { shieldPointsLost: max - clamp(value, 0, max) })
}

export function setFatePoints(subject: Subject, value: number): Sheet {
  const max = fatePoints(subject).max.value
  return produce(subject.sheet, ({ state }) => {
    state.fatePointsSpent = max - clamp(value, 0, max)
  })
}

export function setBleeds(sheet: Sheet, bleeds: number): Sheet {
  return { ...sheet, state: { ...sheet.state, bleeds: clamp(bleeds, 0, MAX_BLEEDS) } }
}

export function setDead(sheet: Sheet, dead: boolean): Sheet {
  return { ...sheet, state: { ...sheet.state, dead } }
}

export function* rollLocation(): Step<{ part: BodyPart; event: RuleEvent }> {
  const face = yield* die(20, msg('halo.die.location'), LOCATION_BREAKS)
  const part = BODY_PARTS.find((it) => face <= LOCATION_FACES[it][1]) ?? 'rightLeg'
  return {
    part,
    event: event(msg('halo.event.location', { face, part: msg(`halo.bodyPart.${part}`) }), BOOK),
  }
}

export function addHandicap(sheet: Sheet, handicap: Handicap): Sheet {
  return withState(sheet, {
    handicaps: [...sheet.state.handicaps, handicap],
    unplacedHandicaps: sheet.state.unplacedHandicaps.filter((number) => number !== handicap.threshold),
  })
}

export function removeHandicap(sheet: Sheet, uid: string): Sheet {
  return produce(sheet, ({ state }) => {
    state.handicaps = state.handicaps.filter((handicap) => handicap.uid !== uid)
  })
}

export function severityAt(threshold: HandicapThreshold): Handicap['severity'] {
  return threshold === 3 ? 'heavy' : 'light'
}

/** Gives a crossed threshold's handicap to a part, or to one rolled at random. */
export function* placeHandicap(
  sheet: Sheet,
  threshold: HandicapThreshold,
  chosen: BodyPart | null,
  newId: NewId,
): Step<Outcome> {
  const location = chosen ? { part: chosen, event: null } : yield* rollLocation()
  const { part } = location
  const severity = severityAt(threshold)
  const placed = msg('halo.event.handicap', {
    threshold,
    handicap: msg(`halo.thresholdEffect.${severity}`),
    part: msg(`halo.bodyPart.${part}`),
  })
  return {
    sheet: addHandicap(sheet, { uid: newId(), part, severity, threshold }),
    events: [...(location.event ? [location.event] : []), event(placed, BOOK)],
  }
}

/** The table lets a crossed threshold pass without its handicap. */
export function waiveHandicap(sheet: Sheet, threshold: HandicapThreshold): Sheet {
  return produce(sheet, ({ state }) => {
    state.unplacedHandicaps = state.unplacedHandicaps.filter((number) => number !== threshold)
  })
}

/** Handicaps whose threshold has been healed back over, which the player is offered to clear (H8). */
export function healedHandicaps(subject: Subject): Handicap[] {
  const crossed = crossedNumbers(subject)
  return subject.sheet.state.handicaps.filter(({ threshold }) => threshold && !crossed.includes(threshold))
}

export function loseHitPoints(subject: Subject, amount: number): Sheet {
  return setHitPoints(subject, hitPoints(subject).current - amount)
}

/** Each bleed costs 1 PV per whole round or five minutes, or what the GM sets for an exertion. */
export function bleed(subject: Subject, periods = 1, perBleed = 1): Outcome {
  const { bleeds } = subject.sheet.state
  const lost = Math.min(hitPoints(subject).current, bleeds * Math.floor(periods) * perBleed)
  if (lost === 0) return { sheet: subject.sheet, events: [] }
  const bled = msg('halo.event.bled', { bleeds, lost, left: hitPoints(subject).current - lost })
  return { sheet: loseHitPoints(subject, lost), events: [event(bled, perBleed === 1 ? BOOK : 'user')] }
}

export function heal(subject: Subject, amount: number, bleedsStopped = 0): Outcome {
  const { current, max } = hitPoints(subject)
  const gained = Math.min(amount, max.value - current)
  const stopped = Math.min(bleedsStopped, subject.sheet.state.bleeds)
  const sheet = produce(setHitPoints(subject, current + gained), ({ state }) => {
    state.bleeds -= stopped
  })
  const events = [event(msg('halo.event.healed', { gained, left: current + gained }), 'house')]
  if (stopped > 0) events.push(event(msg('halo.event.bleedsStopped', { stopped }), 'house'))
  return { sheet, events }
}
