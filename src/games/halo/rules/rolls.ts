import { sumBy } from 'es-toolkit/math'
import { counts, explain, type Explained, type Term } from '@/core/explain/explained'
import type { Roll } from '@/core/dice/log'
import { chance, outcomes, type Step } from '@/core/dice/step'
import { testDie } from './abilities/second-die'
import { secondDieOf } from './abilities/terms'
import type { Check } from './checks'

/** The nine named difficulties (I.2.2). */
export const DIFFICULTIES = [0, 5, 10, 15, 20, 25, 30, 35, 40] as const
export const DIFFICULTY_RANGE = { min: 0, max: 99 }

/** The check with the situational terms that the player vouches for, by index, and any others. */
export function inSituation<Figure extends Explained>(
  check: Figure,
  ticked: readonly number[],
  extra: readonly Term[] = [],
): Figure {
  const terms = check.terms.map((next, index) => {
    const { ignored, situational, ...counted } = next
    return situational && ticked.includes(index) ? counted : next
  })
  return { ...check, ...explain(check, [...terms, ...extra]) }
}

/** D20 + the check, against a difficulty if there is one. A 1 or a 20 is nothing special (H2). */
export function* rollCheck(
  check: Pick<Check, 'label' | 'value' | 'terms'>,
  target: number | null,
  onTie: boolean | null = true,
): Step<Roll> {
  const second = secondDieOf(check.terms)
  const passesFrom = target === null ? null : target - check.value + (onTie ? 0 : 1)
  const { face, note } = yield* testDie(check.label, second, passesFrom)
  const terms = check.terms
    .filter(counts)
    .map((it) => (note && it === second?.term ? { ...it, label: note } : it))
  return judged(
    { sides: 20, face, terms, total: face + check.value, target, success: null, typed: false },
    onTie,
  )
}

export function judged(roll: Roll, onTie: boolean | null): Roll {
  const { total, target } = roll
  return { ...roll, success: target === null ? null : total === target ? onTie : total > target }
}

export function chanceOfSuccess(check: Check, target: number): number {
  return chance(
    () => rollCheck(check, target),
    (roll) => roll.success === true,
  )
}

/** The higher total wins, then the higher score; null leaves it to the GM (I.2.4). */
export function winsOpposed(
  total: number,
  score: number,
  otherTotal: number,
  otherScore: number,
): boolean | null {
  const lead = total - otherTotal || score - otherScore
  return lead === 0 ? null : lead > 0
}

export type Contender = Pick<Check, 'label' | 'value' | 'terms' | 'score'>

/** Both rolls; each one's target is the other's total. */
export function* rollOpposed(own: Contender, other: Contender): Step<[Roll, Roll]> {
  const mine = yield* rollCheck(own, null)
  const theirs = yield* rollCheck(other, null)
  const success = winsOpposed(mine.total, own.score, theirs.total, other.score)
  return [
    { ...mine, target: theirs.total, success },
    { ...theirs, target: mine.total, success: success === null ? null : !success },
  ]
}

/** For each way that its own dice can fall, every opponent's roll has to fall short. */
export function chanceOfWinning(own: Contender, ...others: Contender[]): number {
  const [mine = [], ...theirs] = [own, ...others].map((it) => [...outcomes(() => rollCheck(it, null))])
  const beats = (total: number, index: number): number =>
    sumBy(theirs[index] ?? [], ({ result, chance: share }) =>
      winsOpposed(total, own.score, result.total, others[index]?.score ?? 0) ? share : 0,
    )
  const wins = sumBy(mine, ({ result, chance: share }) =>
    others.reduce((all, _, index) => all * beats(result.total, index), share),
  )
  return Math.min(1, wins)
}
