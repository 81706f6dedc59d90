import { event, type RuleEvent } from '@/core/dice/log'
import type { Explained } from '@/core/explain/explained'
import { msg } from '@/core/i18n/message'
import { die, type Step } from '@/core/dice/step'
import { settled } from '@/games/halo/rules/abilities/terms'
import { armorClass, soak, wearOf } from '@/games/halo/rules/armor'
import { setShieldPoints, type Outcome } from '@/games/halo/rules/health'
import { inUse, withItemState } from '@/games/halo/rules/items'
import { shieldPoints } from '@/games/halo/rules/pools'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Sheet, Subject } from '@/games/halo/rules/sheet'
import { bodyFactor, factsOf, isTouchAttack, shieldFactor, type Blow, type Delivery } from './blow'
import { fatedDie, type Tested } from './fate'
import { wound, type Stakes } from './wound'

const BOOK = 'book:I.4.5'
const COVER_THAT_SAVES_ARMOR = 5

export interface DamageOutcome extends Outcome {
  /** The damage that reached the body, even beyond the PV it had left. */
  dealt: number
  /** The tests that it called for, on which a fate point could be spent. */
  tests: Tested[]
}

/** A shot hits on a tie; in melee that is an option (H12). */
export function hitsOnTie(rules: Rules, delivery: Delivery): boolean {
  return delivery !== 'melee' || rules.options.meleeHitsOnTie
}

/** What the energy shield takes, and what is left as base damage (H9). */
function absorb(subject: Subject, blow: Blow): Outcome & { left: number; struck: boolean } {
  const { current } = shieldPoints(subject)
  const factor = shieldFactor(blow)
  if (current === 0 || factor === 0)
    return { sheet: subject.sheet, events: [], left: blow.amount, struck: false }
  const absorbed = Math.min(current, blow.amount * factor)
  const left = Math.floor((blow.amount * factor - absorbed) / factor)
  const figures = { amount: blow.amount, factor, absorbed, points: current - absorbed, left }
  return {
    sheet: setShieldPoints(subject, current - absorbed),
    events: [event(msg('halo.event.shield', figures), left > 0 ? 'house' : 'book:I.3.3')],
    left,
    struck: true,
  }
}

/** A blow that breaks the shield must then get through the armour too. */
function* secondTest({ sheet, rules }: Subject, blow: Blow): Step<{ passed: boolean; events: RuleEvent[] }> {
  const touch = rules.options.secondTestStaysTouch && isTouchAttack(sheet, blow)
  const cover = blow.delivery === 'shot' ? blow.cover : 0
  const target = armorClassAgainst(sheet, blow, touch).value + cover
  const needed = target - blow.attackBonus + (hitsOnTie(rules, blow.delivery) ? 0 : 1)
  const { face, boost, events } = yield* fatedDie(msg('halo.die.secondTest'), [needed], blow.luck?.secondTest)
  const passed = face + boost >= needed
  const bonus = blow.attackBonus + boost
  const figures = { face, bonus, total: face + bonus, target }
  // The book calls for it after a shot, against the normal armour class (H9, H53).
  const source = blow.delivery === 'shot' && !blow.thrown && !touch ? 'book:I.3.3' : 'house'
  return { passed, events: [...events, event(msg(`halo.event.secondTest.${passed}`, figures), source)] }
}

export const soakOf = (sheet: Sheet, blow: Blow): Explained =>
  settled(soak(sheet, isTouchAttack(sheet, blow)), factsOf(sheet, blow), 0)

/** Without cover. */
export const armorClassAgainst = (sheet: Sheet, blow: Blow, touch: boolean): Explained =>
  settled(armorClass(sheet, { touch, unaware: !blow.aware }), factsOf(sheet, blow), 0)

/** The body's multiplier, then soak (H13, H15). */
export function reduceDamage(
  { sheet, rules }: Subject,
  blow: Blow,
  amount: number,
): { dealt: number; events: RuleEvent[] } {
  const events: RuleEvent[] = []
  const { factor, cause, guard, source } = bodyFactor(sheet, blow)
  const multiplied = Math.floor(amount * factor)
  const causes = [
    ...(cause === 'none' ? [] : [msg(`halo.bodyFactor.${cause}`)]),
    ...(guard ? [guard.name] : []),
  ]
  if (causes.length > 0) {
    const figures = { cause: causes, amount, factor, result: multiplied }
    events.push(event(msg('halo.event.bodyFactor', figures), source))
  }
  const soaked = blow.delivery === 'shot' || (blow.delivery === 'melee' && rules.options.soakMelee)
  if (!soaked || multiplied === 0) return { dealt: multiplied, events }
  const touch = isTouchAttack(sheet, blow)
  const { value } = soakOf(sheet, blow)
  const dealt = Math.max(0, multiplied - value)
  events.push(
    event(
      msg(touch ? 'halo.event.touchSoak' : 'halo.event.soak', { amount: multiplied, value, dealt }),
      blow.delivery === 'shot' && !blow.thrown ? BOOK : 'house',
    ),
  )
  return { dealt, events }
}

/** Armour reduction, which a miss can cause too (H6). */
export function* wearArmor(subject: Subject, blow: Blow, wounded: boolean): Step<Outcome> {
  const { sheet, rules } = subject
  if (!blow.armorReduction) return { sheet, events: [] }
  const { amount, chance } = blow.armorReduction
  const layers = inUse(sheet, 'armor')
  const outermost = layers.findLast(({ entry }) => !entry.underlayer) ?? layers.at(-1)
  const spared =
    (blow.delivery === 'shot' && blow.cover >= COVER_THAT_SAVES_ARMOR) ||
    (shieldFactor(blow) > 0 && shieldPoints(subject).current > 0) ||
    (rules.options.armorWearsOnWoundOnly && !wounded)
  const before = outermost ? outermost.entry.bonus - wearOf(sheet, outermost) : 0
  if (!outermost || before === 0 || amount === 0 || spared) return { sheet, events: [] }

  const face = yield* die(20, msg('halo.field.armorReduction'), [chance])
  if (face >= chance) return { sheet, events: [event(msg('halo.event.armorHolds', { face, chance }), BOOK)] }
  const after = Math.max(0, before - amount)
  return {
    sheet: withItemState(sheet, outermost, { wear: outermost.entry.bonus - after }),
    events: [
      event(msg('halo.event.armorWorn', { face, chance, name: outermost.entry.name, before, after }), BOOK),
    ],
  }
}

export function ruledEvent(dealt: number, instead: number): RuleEvent {
  return event(msg('halo.attack.ruled.damage', { dealt, instead }), 'user')
}

/** The whole damage step of I.4.5, for a blow that has hit, in the order of H15. */
export function* takeDamage(subject: Subject, blow: Blow, stakes: Stakes): Step<DamageOutcome> {
  const { rules } = subject
  const shield = absorb(subject, blow)
  const { events } = shield
  const tests: Tested[] = []
  let { sheet, left } = shield
  if (shield.struck && left > 0) {
    const second = yield* secondTest(subject, blow)
    events.push(...second.events)
    tests.push({ test: 'secondTest', passed: second.passed })
    if (!second.passed) left = 0
  }

  const reduced = left > 0 ? reduceDamage(subject, blow, left) : { dealt: 0, events: [] }
  events.push(...reduced.events)
  const dealt = blow.ruled ?? reduced.dealt
  if (dealt !== reduced.dealt) events.push(ruledEvent(dealt, reduced.dealt))
  if (dealt > 0) {
    const wounded = yield* wound({ sheet, rules }, blow, dealt, stakes)
    sheet = wounded.sheet
    events.push(...wounded.events)
    tests.push(...wounded.tests)
  } else events.push(event(msg('halo.event.unhurt'), BOOK))

  const worn = yield* wearArmor({ sheet, rules }, blow, dealt > 0)
  return { sheet: worn.sheet, events: [...events, ...worn.events], dealt, tests }
}
