import { clamp } from 'es-toolkit/math'
import { explain, term, total, weakestSource, type Explained, type Term } from '@/core/explain/explained'
import type { Roll } from '@/core/dice/log'
import { msg, type Label } from '@/core/i18n/message'
import { die, type Step } from '@/core/dice/step'
import type { Shown } from '@/core/action/plan'

/** A D20 and its modifiers, at or under a score. A plus makes it harder. */
export interface Test {
  score: Explained
  modifiers: Term[]
}

/** The highest face that passes. @internal */
export function neededFor({ score, modifiers }: Test): Explained {
  return explain({ label: msg('skirmish.fight.needed'), topic: score.topic }, [
    term(score.label, score.value, weakestSource(score.terms)),
    ...modifiers.map((it) => ({ ...it, amount: 0 - it.amount })),
  ])
}

export const shownTest = (test: Test): Shown => ({ ...neededFor(test), prefix: '≤' })

export const chanceOf = (test: Test): number => clamp(neededFor(test).value, 0, 20) / 20

/** `margins` are the amounts of failure, besides 1, from which the outcome changes. */
export function* rollTest({ score, modifiers }: Test, purpose: Label, margins: number[] = []): Step<Roll> {
  const modifier = total(modifiers)
  const face = yield* die(
    20,
    purpose,
    [1, ...margins].map((margin) => score.value - modifier + margin),
  )
  const sum = face + modifier
  return {
    sides: 20,
    face,
    terms: modifiers,
    total: sum,
    target: score.value,
    success: sum <= score.value,
    typed: false,
  }
}

export const EXTRA_RANGE = { min: -40, max: 40 }

/** What the table adds of its own accord. */
export const ownModifier = (amount: number): Term[] =>
  amount === 0 ? [] : [term(msg('skirmish.fight.extra'), amount, 'user')]
