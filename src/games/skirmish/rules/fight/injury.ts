import { counts, explain, term, weakestSource, type Explained, type Term } from '@/core/explain/explained'
import { withFighter } from '@/core/fight/fight'
import { fighterOf, fightReport, withStatus } from '@/core/fight/fighters'
import { event, type Roll, type RuleEvent } from '@/core/dice/log'
import { msg, type Label } from '@/core/i18n/message'
import { tableTerm } from '@/core/explain/ruleset'
import { die, type Step } from '@/core/dice/step'
import { planned } from '@/core/action/plan'
import { bodyArmor, scoreOf } from '@/games/skirmish/rules/figures'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import { MAX_WOUND_DAMAGE, MAX_WOUNDS, withState, type Body, type Sheet } from '@/games/skirmish/rules/sheet'
import type { HitLocation } from '@/games/skirmish/rules/vocabulary'
import { isProtected, locationOf } from './charts'
import type { SkirmishFight, SkirmishFighter, SkirmishMove, SkirmishPlan } from './state'
import { rollTest } from './test'
import { isGone } from './figures'

export const INJURIES = ['stopped', 'wounded', 'shocked', 'unconscious', 'dead'] as const

export interface Injury {
  result: (typeof INJURIES)[number]
  damage: Explained
  location: HitLocation | null
  /** The test of E, if there was one. */
  roll: Roll | null
  /** By how much that test failed: the turns that the shock lasts. */
  turns: number
}

export const damageOf = (terms: Term[]): Explained =>
  explain({ label: msg('skirmish.field.damage'), topic: 'damage' }, terms)

export function earlierWounds({ wounds: { length } }: Body, rules: Rules): Term[] {
  const label = msg('skirmish.fight.earlierWounds', { count: length })
  return length > 0 ? [tableTerm(rules, 'damage.perWound', label, length)] : []
}

/** What a blow does at one location. A blow in melee is struck over any cover. @internal */
export function damageAt(
  { sheet, status }: SkirmishFighter,
  location: HitLocation,
  blow: readonly Term[],
  covered: boolean,
  rules: Rules,
): Explained {
  const terms = [...blow, ...earlierWounds(sheet.state, rules)]
  if (location === 'head') terms.push(tableTerm(rules, 'damage.head', msg('skirmish.table.damage.head')))
  const armor = bodyArmor(sheet, rules)
  if (armor.value > 0) terms.push(term(armor.label, -armor.value, weakestSource(armor.terms)))
  const { posture, cover, material } = status
  if (covered && material && isProtected(posture, cover, location))
    terms.push(tableTerm(rules, `material.${material}`, msg(`skirmish.table.material.${material}`), -1))
  return damageOf(terms)
}

export function* injure(
  sheet: Sheet,
  body: Body,
  damage: Explained,
  location: HitLocation | null,
  rules: Rules,
  who: Label,
): Step<Injury> {
  const { tables } = rules
  const injury = { damage, location, roll: null, turns: 0 }
  if (damage.value <= 0) return { ...injury, result: 'stopped' }
  if (damage.value >= tables['shock.dead'].value) return { ...injury, result: 'dead' }
  if (damage.value >= tables['shock.unconscious'].value || body.condition !== 'conscious')
    return { ...injury, result: 'unconscious' }
  const score = scoreOf(sheet, rules, 'endurance', body)
  const faint = tables['shock.faintTurns'].value
  const modifiers = [term(damage.label, damage.value, 'book:Choc')]
  const roll = yield* rollTest({ score, modifiers }, msg('skirmish.die.shock', { name: who }), [faint])
  const turns = Math.max(0, roll.total - score.value)
  return {
    ...injury,
    roll,
    turns,
    result: turns === 0 ? 'wounded' : turns < faint ? 'shocked' : 'unconscious',
  }
}

/** Where a blow lands on a soldier, and what it does there. */
export function* strike(
  target: SkirmishFighter,
  blow: readonly Term[],
  covered: boolean,
  rules: Rules,
): Step<Injury> {
  const location = locationOf(yield* die(20, msg('skirmish.die.location', { name: target.name })), rules)
  const damage = damageAt(target, location, blow, covered, rules)
  return yield* injure(target.sheet, target.sheet.state, damage, location, rules, target.name)
}

export function injured({ wounds, condition }: Body, { result, damage, location }: Injury): Body {
  if (result === 'stopped') return { wounds, condition }
  const wound = { damage: Math.min(MAX_WOUND_DAMAGE, damage.value), location }
  const felled = condition !== 'dead' && (result === 'dead' || result === 'unconscious')
  return { wounds: [...wounds, wound].slice(-MAX_WOUNDS), condition: felled ? result : condition }
}

/** A shock takes the rest of this turn, then its own turns. Of two, the longer counts. */
export const shockAfter = (left: number, { result, turns }: Injury): number =>
  result === 'shocked' ? Math.max(left, turns + 1) : left

export const describeTerms = (terms: readonly Term[]): Label[] =>
  terms.filter(counts).map(({ label, amount }) => msg('skirmish.log.term', { label, amount }))

export const injuryTitle = ({ roll }: Injury, name: Label): Label =>
  msg(roll ? 'skirmish.log.shockTest' : 'skirmish.log.struck', { name })

export function injuryEvents(
  { result, damage, location, turns, roll }: Injury,
  { tables }: Rules,
): RuleEvent[] {
  const outright = result === 'dead' ? tables['shock.dead'] : tables['shock.unconscious']
  const source = result === 'stopped' ? 'book:Armure' : roll ? 'book:Choc' : outright.source
  return [
    ...(location ? [event(msg(`skirmish.location.${location}`), tables['location.body'].source)] : []),
    event(
      msg('skirmish.log.damage', { value: Math.max(0, damage.value), terms: describeTerms(damage.terms) }),
      weakestSource(damage.terms),
    ),
    event(
      result === 'shocked' ? msg('skirmish.log.shocked', { turns }) : msg(`skirmish.result.${result}`),
      source,
    ),
  ]
}

export function applyInjury(before: SkirmishFight, id: string, injury: Injury, rules: Rules): SkirmishMove {
  const target = fighterOf(before, id)
  const { sheet, status } = target
  const fall = rules.tables['shock.fall']
  const down = injury.damage.value >= fall.value || ['unconscious', 'dead'].includes(injury.result)
  const events = injuryEvents(injury, rules)
  if (down && status.posture !== 'prone' && ['wounded', 'shocked'].includes(injury.result))
    events.push(event(msg('skirmish.log.falls'), fall.source))
  const fight = withStatus(
    withFighter(before, id, { sheet: withState(sheet, injured(sheet.state, injury)) }),
    id,
    {
      shock: shockAfter(status.shock, injury),
      posture: down ? 'prone' : status.posture,
    },
  )
  return { fight, reports: [fightReport([target], injuryTitle(injury, target.name), events, injury.roll)] }
}

/** Damage that the table has worked out itself: no location, no armour. */
export function planInflict(fight: SkirmishFight, id: string, amount: number, rules: Rules): SkirmishPlan {
  const victim = fighterOf(fight, id)
  const { sheet, name } = victim
  const damage = damageOf([
    term(msg('skirmish.fight.stated'), amount, 'user'),
    ...earlierWounds(sheet.state, rules),
  ])
  return planned(fight, msg('skirmish.state.inflict'), {
    problem: isGone(victim) ? msg('skirmish.problem.dead', { name }) : null,
    numbers: [damage],
    *play() {
      return applyInjury(fight, id, yield* injure(sheet, sheet.state, damage, null, rules, name), rules)
    },
  })
}
