import { produce } from 'immer'
import { sourceOf } from '@/core/catalogue/entry'
import { event } from '@/core/dice/log'
import { msg } from '@/core/i18n/message'
import { afterLull } from '@/games/halo/rules/advancement/end-of-mission'
import { recover, type Respite } from '@/games/halo/rules/fatigue'
import { bleed, loseHitPoints, setBleeds, vitalState, type Outcome } from '@/games/halo/rules/health'
import { hitPoints } from '@/games/halo/rules/pools'
import type { Subject } from '@/games/halo/rules/sheet'
import { coolWeapons } from './firing'
import { fall, type Stakes } from './wound'

type Rule = (subject: Subject) => Outcome
type Mortality = Pick<Stakes, 'hero' | 'level'>

const PERIODS_PER_HOUR = 12

/** Some hours away from any fight. */
export interface Pause {
  hours: number
  respite: Respite
  /** The GM says that every bleed was dressed first. */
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

function burn(subject: Subject): Outcome {
  const harmful = subject.sheet.state.conditions.filter(({ entry }) => entry.hitPointsPerRound > 0)
  const rules = harmful.map(({ entry }): Rule => (burning) => {
    const { current } = hitPoints(burning)
    const lost = Math.min(current, entry.hitPointsPerRound)
    const message = msg('halo.event.conditionHurts', { name: entry.name, lost, left: current - lost })
    const events = lost > 0 ? [event(message, sourceOf(entry, 'hitPointsPerRound'))] : []
    return { sheet: loseHitPoints(burning, lost), events }
  })
  return inOrder(subject, rules)
}

function countDown({ sheet }: Subject): Outcome {
  if (sheet.state.conditions.length === 0) return { sheet, events: [] }
  const isOver = ({ roundsLeft }: { roundsLeft: number | null }): boolean =>
    roundsLeft !== null && roundsLeft <= 1
  return {
    sheet: produce(sheet, ({ state }) => {
      state.conditions = state.conditions.filter((condition) => !isOver(condition))
      for (const condition of state.conditions) if (condition.roundsLeft !== null) condition.roundsLeft--
    }),
    events: sheet.state.conditions
      .filter(isOver)
      .map(({ entry }) =>
        event(msg('halo.event.conditionEnds', { name: entry.name }), sourceOf(entry, 'rounds')),
      ),
  }
}

/** One round's bookkeeping: bleeding, burning, conditions running out, weapons cooling. */
export function passRound(subject: Subject, stakes: Mortality, perBleed = 1): Outcome {
  return withFall(subject, stakes, [(now) => bleed(now, 1, perBleed), burn, countDown, coolWeapons])
}

/** Bleeding in narrative time, by periods of five minutes. */
export function bleedOverTime(subject: Subject, stakes: Mortality, periods: number, perBleed = 1): Outcome {
  return withFall(subject, stakes, [(now) => bleed(now, periods, perBleed)])
}

function dress({ sheet }: Subject): Outcome {
  const stopped = sheet.state.bleeds
  const events = stopped > 0 ? [event(msg('halo.event.bleedsStopped', { stopped }), 'user')] : []
  return { sheet: setBleeds(sheet, 0), events }
}

/** Bleeding comes first, since the dead recover nothing. No rest gives PV back (I.3.2, I.3.6, H80). */
export function passHours(subject: Subject, stakes: Mortality, { hours, respite, dressed }: Pause): Outcome {
  const unchanged: Rule = ({ sheet }) => ({ sheet, events: [] })
  const rules: Rule[] = [
    dressed ? dress : (now) => bleedOverTime(now, stakes, hours * PERIODS_PER_HOUR),
    (now) => (now.sheet.state.fatigue > 0 ? recover(now, respite, hours) : unchanged(now)),
    ({ sheet }) => afterLull(sheet),
  ]
  return inOrder(
    subject,
    rules.map((rule) => (now) => (vitalState(now) === 'dead' ? unchanged : rule)(now)),
  )
}
