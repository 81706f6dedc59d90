import { die, type Step } from '@/core/dice/step'
import { msg, type Label } from '@/core/i18n/message'
import type { Second } from './terms'

export interface Thrown {
  face: number
  /** Both faces and why there were two, if there were. */
  note?: Label
}

/** A test's D20. With no face to reach, nothing can be called a failure, so the better of two counts (H152). */
export function* testDie(
  purpose: Label,
  second: Second | null,
  passesFrom: number | null,
  breaks?: readonly number[],
): Step<Thrown> {
  const first = yield* die(20, purpose, breaks)
  const isReroll = second?.on === 'failure' && passesFrom !== null
  if (!second || (isReroll && first >= passesFrom)) return { face: first }
  const other = yield* die(20, msg('halo.ability.secondDie', { purpose }), breaks)
  const note = msg('halo.ability.dice', { cause: second.term.label, first, other })
  return { face: isReroll ? other : Math.max(first, other), note }
}
