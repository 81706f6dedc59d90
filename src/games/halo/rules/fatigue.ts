import { clamp } from 'es-toolkit/math'
import { produce } from 'immer'
import type { Explained, Term } from '@/core/explain/explained'
import { event } from '@/core/dice/log'
import { msg, type Label } from '@/core/i18n/message'
import { tableTerm } from '@/core/explain/ruleset'
import type { Source } from '@/core/explain/source'
import { bonus } from './characteristics'
import type { Outcome } from './health'
import { isMachine } from './machines'
import { derive, effectTerms, hasTrait } from './modifiers'
import { TALLY_RANGE, type Sheet, type Subject } from './sheet'

export const FATIGUE_STAGES = ['weakened', 'exhausted'] as const
export type FatigueStage = (typeof FATIGUE_STAGES)[number]

export const RESPITES = ['easeOff', 'rest', 'sleep'] as const
export type Respite = (typeof RESPITES)[number]

const CLIMB_STRETCH_METRES = 10

/** The fatigue at which a stage is reached (I.3.6, H1). */
export function fatigueLimit({ sheet, rules }: Subject, stage: FatigueStage): Explained {
  const key = `fatigue.${stage}Step` as const
  const endurance = bonus(sheet, 'endurance')
  const formula = msg('halo.term.fatigueLimit', { step: rules.tables[key].value, bonus: endurance })
  const label = msg(`halo.fatigueLimit.${stage}`)
  return derive(sheet, { label, topic: 'fatigue', figure: `fatigue:${stage}`, min: 1 }, [
    tableTerm(rules, key, formula, endurance + 1),
    ...effectTerms(sheet, 'fatigueLimit'),
  ])
}

export function fatigueStage(subject: Subject): FatigueStage | 'fresh' {
  const { fatigue } = subject.sheet.state
  if (fatigue === 0 || isMachine(subject.sheet)) return 'fresh'
  return FATIGUE_STAGES.findLast((stage) => fatigue >= fatigueLimit(subject, stage).value) ?? 'fresh'
}

/** On every test's total, never on the armour class (H11). */
export function fatigueTerms(subject: Subject): Term[] {
  const stage = fatigueStage(subject)
  if (stage === 'fresh') return []
  return [tableTerm(subject.rules, `fatigue.${stage}Penalty`, msg(`halo.fatigueStage.${stage}`))]
}

export function setFatigue(sheet: Sheet, value: number): Sheet {
  return produce(sheet, ({ state }) => {
    state.fatigue = clamp(value, 0, TALLY_RANGE.max)
  })
}

function changeFatigue(subject: Subject, amount: number, cause: Label, source: Source): Outcome {
  if (isMachine(subject.sheet)) return { sheet: subject.sheet, events: [] }
  const before = subject.sheet.state.fatigue
  const sheet = setFatigue(subject.sheet, before + amount)
  const { fatigue } = sheet.state
  const events = [event(msg('halo.event.fatigue', { cause, change: fatigue - before, fatigue }), source)]
  const stage = fatigueStage({ ...subject, sheet })
  if (stage !== fatigueStage(subject)) events.push(event(msg(`halo.event.stage.${stage}`), 'book:I.3.6'))
  return { sheet, events }
}

export function tire(subject: Subject, points: number): Outcome {
  return changeFatigue(subject, points, msg('halo.cause.effort'), 'user')
}

/** Each stretch of 10 m that is begun counts whole. */
export function climb(subject: Subject, metres: number): Outcome {
  const geared = hasTrait(subject.sheet, 'climbingGear')
  const { value, source } = subject.rules.tables[geared ? 'fatigue.climbWithGear' : 'fatigue.climb']
  const cause = msg(geared ? 'halo.cause.climbWithGear' : 'halo.cause.climb', { metres })
  return changeFatigue(subject, Math.ceil(metres / CLIMB_STRETCH_METRES) * value, cause, source)
}

/** Only whole hours count. A sleep shorter than a full night counts as rest. */
export function recover(subject: Subject, respite: Respite, hours: number): Outcome {
  const { tables } = subject.rules
  const cause = msg(`halo.cause.${respite}`, { hours })
  if (respite === 'sleep' && hours >= tables['fatigue.sleepHours'].value) {
    return changeFatigue(subject, -subject.sheet.state.fatigue, cause, tables['fatigue.sleepHours'].source)
  }
  const { value, source } = tables[respite === 'easeOff' ? 'fatigue.easeOff' : 'fatigue.rest']
  return changeFatigue(subject, -value * Math.floor(hours), cause, source)
}
