// Using a limited action, on a sheet or in a fight.
import { planned, type SheetPlan } from '@/core/action/plan'
import { event } from '@/core/dice/log'
import { msg, type Label } from '@/core/i18n/message'
import { turnFacts } from '@/games/halo/rules/abilities/held'
import { nameOfAction, setUsesLeft, usesLeft, type LimitedAction } from '@/games/halo/rules/abilities/uses'
import { describeWhen, stillOpen } from '@/games/halo/rules/abilities/when'
import { stateUnmet } from '@/games/halo/rules/checks'
import { heal, setShieldPoints, type Outcome } from '@/games/halo/rules/health'
import { shieldPoints } from '@/games/halo/rules/pools'
import type { Sheet, Subject } from '@/games/halo/rules/sheet'
import { addCondition, conditionNamed } from './conditions'
import { regainUses } from './regain'
import type { Stakes } from './wound'

type Means = Pick<Stakes, 'catalogue' | 'newId'>

/** A circumstance that nobody keeps track of is left to the table. */
export function abilityUnmet(sheet: Sheet, action: LimitedAction, inMelee?: boolean): Label[] {
  const { when = {}, per } = action.ability
  return [
    ...(usesLeft(sheet, action) === 0
      ? [msg('halo.ability.noneLeft', { until: msg(`halo.ability.until.${per}`) })]
      : []),
    ...(stillOpen(when, turnFacts(sheet, inMelee)) === false
      ? [msg('halo.ability.only', { when: describeWhen(when) })]
      : []),
  ]
}

export function useAbility(
  { sheet: start, rules }: Subject,
  action: LimitedAction,
  { catalogue, newId }: Means,
  awaitsTurn: boolean,
): Outcome {
  const { ability, source } = action
  const left = Math.max(0, usesLeft(start, action) - 1)
  let sheet = setUsesLeft(start, action, left)
  const events = [event(msg('halo.ability.used', { left, uses: ability.uses }), source)]
  if (ability.heals > 0) {
    const healed = heal({ sheet, rules }, ability.heals, 0)
    sheet = healed.sheet
    events.push(...healed.events.map((it) => ({ ...it, source })))
  }
  if (ability.recharges > 0) {
    const { current, max } = shieldPoints({ sheet, rules })
    const points = Math.min(max.value, current + ability.recharges)
    sheet = setShieldPoints({ sheet, rules }, points)
    events.push(event(msg('halo.ability.recharged', { gained: points - current, points }), source))
  }
  if (ability.condition) {
    const condition = conditionNamed(catalogue, ability.condition)
    sheet = addCondition(sheet, condition, awaitsTurn, newId)
    events.push(event(msg('halo.ability.gained', { name: condition.entry.name }), source))
  }
  return { sheet, events }
}

export function planAbility(
  subject: Subject,
  action: LimitedAction,
  means: Means,
  awaitsTurn = false,
): SheetPlan<Sheet> {
  const title = nameOfAction(action)
  return planned(subject.sheet, title, {
    unmet: [...stateUnmet(subject), ...abilityUnmet(subject.sheet, action)],
    play() {
      const { sheet, events } = useAbility(subject, action, means, awaitsTurn)
      return { sheet, reports: [{ title, roll: null, events }] }
    },
  })
}

/** For a player whose fight is kept by somebody else. */
export function planEndOfFight(start: Sheet): SheetPlan<Sheet> {
  const title = msg('halo.ability.endOfFight')
  const { sheet, events } = regainUses(start, 'fight')
  return planned(start, title, { play: () => ({ sheet, reports: [{ title, roll: null, events }] }) })
}
