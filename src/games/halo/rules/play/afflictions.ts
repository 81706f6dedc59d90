// Conditions that a blow puts on its target, and the target's resistance to them.
import { event, type RuleEvent } from '@/core/dice/log'
import type { Step } from '@/core/dice/step'
import { explain, term } from '@/core/explain/explained'
import type { Source } from '@/core/explain/source'
import { msg } from '@/core/i18n/message'
import type { NewId } from '@/core/data/zod'
import { resistanceTo } from '@/games/halo/rules/abilities/held'
import type { TestToResist } from '@/games/halo/rules/abilities/inflict'
import { RESISTANCE_BONUS, USUAL_TEST } from '@/games/halo/rules/abilities/resistance'
import { settled } from '@/games/halo/rules/abilities/terms'
import type { Facts } from '@/games/halo/rules/abilities/when'
import { characteristicCheck, type Check } from '@/games/halo/rules/checks'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import type { Outcome } from '@/games/halo/rules/health'
import type { Sheet, Subject } from '@/games/halo/rules/sheet'
import { factsOf, type Blow } from './blow'
import { addCondition, conditionNamed, type Condition } from './conditions'
import { fatedTest, type Tested } from './fate'
import { canTakeCondition } from '@/games/halo/rules/machines'

export interface Resisted {
  resisted: boolean
  events: RuleEvent[]
  tests: Tested[]
}

/** The line for the log, if the condition can never take hold. */
export function immunityTo(sheet: Sheet, { entry }: Condition, facts: Facts): RuleEvent | null {
  if (!canTakeCondition(sheet, entry))
    return event(
      msg('halo.ability.immune', { cause: msg('halo.machine.vehicle'), name: entry.name }),
      'house',
    )
  const guard = resistanceTo(sheet, { condition: entry.id }, facts)
  if (guard?.ability.level !== 'immune') return null
  return event(msg('halo.ability.immune', { cause: guard.name, name: entry.name }), guard.source)
}

/** A test to escape a condition, with any resistance to it. */
export function resisting(check: Check, sheet: Sheet, { entry }: Condition, facts: Facts): Check {
  const guard = resistanceTo(sheet, { condition: entry.id }, facts)
  const own = settled(check, facts)
  return guard
    ? { ...own, ...explain(own, [...own.terms, term(guard.name, RESISTANCE_BONUS, guard.source)]) }
    : own
}

/** Whether the target escapes a condition. Where the blow allows no test, resistance gives one (H155). */
export function* resist(
  subject: Subject,
  blow: Blow,
  condition: Condition,
  allowed?: TestToResist & { source: Source },
): Step<Resisted> {
  const { sheet } = subject
  const { id, name } = condition.entry
  const facts = factsOf(sheet, blow)
  const immunity = immunityTo(sheet, condition, facts)
  if (immunity) return { resisted: true, events: [immunity], tests: [] }
  const test =
    allowed ?? (resistanceTo(sheet, { condition: id }, facts) && { ...USUAL_TEST, source: 'house' as const })
  if (!test) return { resisted: false, events: [], tests: [] }
  const check = resisting(characteristicCheck(subject, test.characteristic), sheet, condition, facts)
  const purpose = msg('halo.ability.resistDie', { test: check.label, name })
  const { passed, figures, events } = yield* fatedTest(purpose, check, test.difficulty, blow.luck?.resist)
  return {
    resisted: passed,
    events: [...events, event(msg(`halo.ability.resisted.${passed}`, { purpose, ...figures }), test.source)],
    tests: [{ test: 'resist', passed }],
  }
}

/** What a blow that has hit inflicts besides its damage (H154). */
export function* afflict(
  { sheet: start, rules }: Subject,
  blow: Blow,
  wounded: boolean,
  { catalogue, newId }: { catalogue: HaloCatalogue; newId: NewId },
): Step<Outcome & { tests: Tested[] }> {
  let sheet = start
  const [events, tests]: [RuleEvent[], Tested[]] = [[], []]
  for (const { ability, name: cause, source } of blow.inflicts ?? []) {
    if (ability.on === 'wound' && !wounded) continue
    const condition = conditionNamed(catalogue, ability.condition)
    const answer = yield* resist(
      { sheet, rules },
      blow,
      condition,
      ability.resist && { ...ability.resist, source },
    )
    events.push(...answer.events)
    tests.push(...answer.tests)
    if (answer.resisted) continue
    sheet = addCondition(sheet, condition, true, newId)
    events.push(event(msg('halo.ability.inflicted', { cause, name: condition.entry.name }), source))
  }
  return { sheet, events, tests }
}
