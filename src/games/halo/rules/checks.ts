import { sourceOf } from '@/core/catalogue/entry'
import { term, type Explained, type Term } from '@/core/explain/explained'
import { msg, type Label } from '@/core/i18n/message'
import { tableTerm } from '@/core/explain/ruleset'
import { armorCategory } from './armor'
import { bonusTerm, score } from './characteristics'
import { fatigueTerms } from './fatigue'
import { armUnmet, armTerms, headTerms, possibleArmTerms } from './handicaps'
import { nameVitalState, vitalState } from './health'
import { overloadTerms } from './load'
import { derive, effectTerms, type Heading } from './modifiers'
import type { OwnedSkill, Subject } from './sheet'
import type { Characteristic } from './vocabulary'

/** The book's for a basic skill; ours for an advanced one that the table lets someone attempt. */
const UNTRAINED_PENALTY = -2

/** What is added to the D20 in a test. */
export interface Check extends Explained {
  /** The score of the characteristic used, which breaks ties (I.2.4). */
  score: number
  /** Why the rules forbid the attempt. The table may overrule them. */
  unmet: Label[]
}

export function stateUnmet(subject: Subject): Label[] {
  const state = vitalState(subject)
  const unconscious = subject.sheet.state.conditions.filter(({ entry }) => entry.status === 'unconscious')
  return [
    ...(state === 'standing' ? [] : [nameVitalState(subject)]),
    ...unconscious.map(({ entry }) => entry.name),
  ]
}

/** A test of any kind: its own terms, then all that weighs on every test. */
export function buildCheck(
  subject: Subject,
  heading: Heading,
  key: Characteristic,
  terms: Term[],
  unmet: Label[] = [],
): Check {
  const { sheet } = subject
  const explained = derive(sheet, heading, [
    ...terms,
    ...effectTerms(sheet, 'test', key),
    ...headTerms(sheet),
    ...fatigueTerms(subject),
    ...overloadTerms(subject, key),
  ])
  return {
    ...explained,
    score: score(sheet, key).value,
    unmet: [...stateUnmet(subject), ...unmet],
  }
}

export function characteristicCheck(subject: Subject, key: Characteristic): Check {
  const { sheet } = subject
  const heading: Heading = { label: msg(`halo.characteristic.${key}`), topic: 'tests', figure: `test:${key}` }
  const physical = key === 'agility' || key === 'dexterity' || key === 'strength'
  return buildCheck(subject, heading, key, [
    bonusTerm(sheet, key),
    ...(physical ? possibleArmTerms(sheet) : []),
  ])
}

export function skillCheck(subject: Subject, { entry, level }: Pick<OwnedSkill, 'entry' | 'level'>): Check {
  const { sheet, rules } = subject
  const training =
    level === 0
      ? term(msg('halo.skillLevel.0'), UNTRAINED_PENALTY, entry.advanced ? 'house' : 'book:I.2.6')
      : term(msg(`halo.skillLevel.${level}`), level, 'book:I.2.5')
  const terms = [
    bonusTerm(sheet, entry.characteristic),
    training,
    ...effectTerms(sheet, 'skill', entry.id),
    ...armTerms(sheet, entry.arms),
  ]
  if (entry.role === 'stealth' && armorCategory(sheet) === 'light') {
    terms.push(tableTerm(rules, 'profile.lightArmorStealth', msg('halo.term.lightArmor')))
  }
  const unmet = armUnmet(sheet, entry.arms)
  if (entry.advanced && level === 0) unmet.push(msg('halo.obstacle.untrained'))
  const heading: Heading = { label: entry.name, topic: 'skills', figure: `skill:${entry.id}` }
  return buildCheck(subject, heading, entry.characteristic, terms, unmet)
}

export function initiativeCheck(subject: Subject): Check {
  const { sheet } = subject
  const heading: Heading = { label: msg('halo.initiative'), topic: 'initiative', figure: 'initiative' }
  return buildCheck(subject, heading, 'agility', [
    bonusTerm(sheet, 'agility'),
    ...effectTerms(sheet, 'initiative'),
  ])
}

/** Charisma and the rank's bonus (I.6.3). */
export function commandCheck(subject: Subject): Check {
  const { sheet } = subject
  const rank = sheet.build.rank?.entry
  const heading: Heading = { label: msg('halo.command'), topic: 'command', figure: 'command' }
  return buildCheck(subject, heading, 'charisma', [
    bonusTerm(sheet, 'charisma'),
    ...(rank ? [term(rank.name, rank.commandBonus, sourceOf(rank, 'commandBonus'))] : []),
    ...effectTerms(sheet, 'command'),
  ])
}
