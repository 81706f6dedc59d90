// Bonuses and second dice are terms of the figures that they bear on, so whatever explains a figure shows them.
import { counts, explain, term, type Explained, type Term } from '@/core/explain/explained'
import { isMessage, msg } from '@/core/i18n/message'
import type { EffectTarget } from '@/games/halo/rules/effect'
import type { Held } from './held'
import { SECOND_DICE, type SecondDie } from './reroll'
import { describeWhen, holds, stillOpen, type Facts, type When } from './when'

/** What each term that does not count yet is waiting for. */
const awaited = new WeakMap<Term, When>()

/** The rules will see for themselves whether it counts, once they know the attack. */
export const isAwaiting = (it: Term): boolean => awaited.has(it)

/** One that the weapon rules out is left off. Any other that does not hold stays in view, for the table to vouch for. */
export function abilityTerms(
  all: readonly Held[],
  target: EffectTarget,
  of: string | undefined,
  facts: Facts,
): Term[] {
  return all.flatMap(({ ability, name, source }) => {
    if (!('target' in ability) || ability.target !== target || (ability.of ?? of) !== of) return []
    const counted =
      ability.kind === 'bonus'
        ? term(name, ability.amount, source)
        : term(msg(`halo.ability.die.${ability.on}`, { name }), 0, source)
    const open = stillOpen(ability.when, { ...facts, wounded: facts.wounded || undefined })
    if (open === false) return []
    if (!open) return counted
    const waiting = {
      ...counted,
      ignored: msg('halo.ability.when', { when: describeWhen(open) }),
      situational: true,
    }
    awaited.set(waiting, open)
    return waiting
  })
}

/** The figure, with the waiting terms that these facts settle. */
export function settled<Figure extends Explained>(figure: Figure, facts: Facts, min = -Infinity): Figure {
  const isDue = (it: Term): boolean => isAwaiting(it) && holds(awaited.get(it), facts)
  if (!figure.terms.some(isDue)) return figure
  const terms = figure.terms.map((it) => (isDue(it) ? term(it.label, it.amount, it.source) : it))
  const { value } = explain(figure, terms)
  const floor = value < min ? [term(msg('halo.term.limit'), min - value, 'house')] : []
  return { ...figure, ...explain(figure, [...terms, ...floor]) }
}

export interface Second {
  on: SecondDie
  term: Term
}

/** The second die that a test's terms give it. However many give one, there is only one (H152). */
export function secondDieOf(terms: readonly Term[]): Second | null {
  for (const on of SECOND_DICE.toReversed()) {
    const key = `halo.ability.die.${on}`
    const found = terms.find(
      (it) => it.amount === 0 && counts(it) && isMessage(it.label) && it.label.key === key,
    )
    if (found) return { on, term: found }
  }
  return null
}
