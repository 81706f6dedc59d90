import { sourceOf } from '@/core/catalogue/entry'
import { event } from '@/core/dice/log'
import { msg } from '@/core/i18n/message'
import { afterLull } from '@/games/halo/rules/advancement/end-of-mission'
import { recover, type Respite } from '@/games/halo/rules/fatigue'
import { bleed, loseHitPoints, vitalState, type Outcome } from '@/games/halo/rules/health'
import { hitPoints } from '@/games/halo/rules/pools'
import { withState, type OwnedCondition, type Sheet, type Subject } from '@/games/halo/rules/sheet'
import { coolWeapons, unlockWeapons } from './firing'
import { regainUses } from './regain'
import { fall, type Stakes } from './wound'

type Rule = (subject: Subject) => Outcome
export type Mortality = Pick<Stakes, 'hero' | 'level'>

const RESTFUL: readonly Respite[] = ['rest', 'sleep']
const PERIODS_PER_HOUR = 12
/** A round is five seconds (I.4.1). */
const ROUNDS_PER_PERIOD = 60

/** Some hours away from any fight. */
export interface Pause {
  hours: number
  respite: Respite
  /** The GM says that every bleed was dressed, and any flames smothered, first. */
  dressed: boolean
}

function inOrder(subject: Subject, rules: Rule[]): Outcome {
  return rules.reduce<Outcome>(
    ({ sheet, events }, rule) => {
      const next = rule({ ...subject, sheet })
      return { sheet: next.sheet, events: [...events, ...next.events] }
    },
    { sheet: subject.sheet, events: [] },
  )
}

/** Only what took the last PV decides between dead and out of action. */
function withFall(subject: Subject, stakes: Mortality, rules: Rule[]): Outcome {
  const standing = vitalState(subject) === 'standing'
  return inOrder(subject, standing ? [...rules, (after) => fall(after, stakes)] : rules)
}

const isHarmful = ({ entry }: OwnedCondition): boolean => entry.hitPointsPerRound > 0

/** Time will cost it PV. */
export const needsCare = ({ state }: Sheet): boolean =>
  !state.dead && (state.bleeds > 0 || state.conditions.some(isHarmful))

function burn(subject: Subject, rounds: number): Outcome {
  const harmful = subject.sheet.state.conditions.filter(isHarmful)
  const rules = harmful.map(({ entry, roundsLeft }): Rule => (burning) => {
    const { current } = hitPoints(burning)
    const lost = Math.min(current, entry.hitPointsPerRound * Math.min(rounds, roundsLeft || rounds))
    const message = msg('halo.event.conditionHurts', { name: entry.name, lost, left: current - lost })
    const events = lost > 0 ? [event(message, sourceOf(entry, 'hitPointsPerRound'))] : []
    return { sheet: loseHitPoints(burning, lost), events }
  })
  return inOrder(subject, rules)
}

function countDown({ sheet }: Subject, rounds: number): Outcome {
  const { conditions } = sheet.state
  const isOver = ({ roundsLeft }: OwnedCondition): boolean => roundsLeft !== null && roundsLeft <= rounds
  const lasting = conditions
    .filter((it) => !isOver(it))
    .map((it) => (it.roundsLeft === null ? it : { ...it, roundsLeft: it.roundsLeft - rounds }))
  return {
    sheet: withState(sheet, { conditions: lasting }),
    events: conditions
      .filter(isOver)
      .map(({ entry }) =>
        event(msg('halo.event.conditionEnds', { name: entry.name }), sourceOf(entry, 'rounds')),
      ),
  }
}

const wasting = (periods: number, rounds: number, perBleed: number): Rule[] => [
  (now) => bleed(now, periods, perBleed),
  (now) => burn(now, rounds),
  (now) => countDown(now, rounds),
]

/** A turn's bookkeeping: bleeding, burning, conditions running out, weapons cooling, uses coming back. */
export function passTurn(subject: Subject, stakes: Mortality, perBleed = 1): Outcome {
  return withFall(subject, stakes, [
    ...wasting(1, 1, perBleed),
    coolWeapons,
    ({ sheet }) => regainUses(sheet, 'turn'),
  ])
}

/** The same for a character who is in no fight, whose round ends with its turn. */
export function passRound(subject: Subject, stakes: Mortality, perBleed = 1): Outcome {
  return inOrder(subject, [(now) => passTurn(now, stakes, perBleed), unlockWeapons])
}

/** Narrative time, by periods of five minutes. A bleed slows down in it (I.3.2); flames do not (H80). */
export function passMinutes(subject: Subject, stakes: Mortality, periods: number, perBleed = 1): Outcome {
  return withFall(subject, stakes, wasting(periods, periods * ROUNDS_PER_PERIOD, perBleed))
}

function dress({ sheet }: Subject): Outcome {
  const { bleeds: stopped, conditions } = sheet.state
  const messages = [
    ...(stopped > 0 ? [msg('halo.event.bleedsStopped', { stopped })] : []),
    ...conditions.filter(isHarmful).map(({ entry }) => msg('halo.event.conditionEnds', { name: entry.name })),
  ]
  return {
    sheet: withState(sheet, { bleeds: 0, conditions: conditions.filter((it) => !isHarmful(it)) }),
    events: messages.map((it) => event(it, 'user')),
  }
}

/** Wounds come first, since the dead recover nothing. No rest gives PV back (I.3.2, I.3.6, H80). */
export function passHours(subject: Subject, stakes: Mortality, { hours, respite, dressed }: Pause): Outcome {
  const unchanged: Rule = ({ sheet }) => ({ sheet, events: [] })
  const rules: Rule[] = [
    dressed ? dress : unchanged,
    (now) => passMinutes(now, stakes, hours * PERIODS_PER_HOUR),
    (now) => (now.sheet.state.fatigue > 0 ? recover(now, respite, hours) : unchanged(now)),
    ({ sheet }) => afterLull(sheet),
    ({ sheet }) => regainUses(sheet, RESTFUL.includes(respite) ? 'rest' : 'fight'),
  ]
  return inOrder(
    subject,
    rules.map((rule) => (now) => (vitalState(now) === 'dead' ? unchanged : rule)(now)),
  )
}
