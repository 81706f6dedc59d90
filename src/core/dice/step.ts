import { once } from 'es-toolkit/function'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { hashOf } from '@/core/data/hash'
import type { Label } from '@/core/i18n/message'

/** A die that a step needs before it can go on. */
export interface Need {
  sides: number
  purpose: Label
  /** The faces from which the outcome differs from the face below. Without it, any face may. */
  breaks?: readonly number[]
}

/**
 * A pure rule that pauses for its dice. The same step serves a generator, a real die typed in,
 * and the enumeration that gives exact odds.
 */
export type Step<Result> = Generator<Need, Result, number>

/** Gives a face from 1 to `sides`. */
export type Dice = (sides: number) => number

type Progress<Result> = { done: true; result: Result } | { done: false; need: Need }

export function* die(sides: number, purpose: Label, breaks?: readonly number[]): Step<number> {
  const face = yield breaks ? { sides, purpose, breaks } : { sides, purpose }
  if (!Number.isInteger(face) || face < 1 || face > sides) throw new RangeError(`A D${sides} has no ${face}`)
  return face
}

export function seededDice(seed: number): Dice {
  // Close seeds give close first outputs; a jump parts them. It is slow, and many steps roll no die.
  const generator = once(() => {
    const fresh = xoroshiro128plus(seed)
    fresh.jump()
    return fresh
  })
  return (sides) => uniformInt(generator(), 1, sides)
}

/** The same dice whenever the keys are the same, and unrelated ones otherwise. */
export function keyedDice(...keys: (string | number)[]): Dice {
  return seededDice(parseInt(hashOf(keys).slice(0, 8), 16))
}

export function run<Result>(step: Step<Result>, dice: Dice): Result {
  let next = step.next()
  while (!next.done) next = step.next(dice(next.value.sides))
  return next.value
}

/** The same step, with each die's purpose reworded. */
export function* relabelled<Result>(step: Step<Result>, reword: (purpose: Label) => Label): Step<Result> {
  let next = step.next()
  while (!next.done) next = step.next(yield { ...next.value, purpose: reword(next.value.purpose) })
  return next.value
}

/** Plays a fresh step on the answers recorded so far. @internal */
export function replay<Result>(step: Step<Result>, answers: readonly number[]): Progress<Result> {
  let next = step.next()
  for (const answer of answers) {
    if (next.done) break
    next = step.next(answer)
  }
  return next.done ? { done: true, result: next.value } : { done: false, need: next.value }
}

/** The exact probability that a step's result passes `test`, over every way its dice can fall. */
export function chance<Result>(
  start: () => Step<Result>,
  test: (result: Result) => boolean,
  answers: readonly number[] = [],
): number {
  const progress = replay(start(), answers)
  if (progress.done) return test(progress.result) ? 1 : 0
  let sum = 0
  for (let face = 1; face <= progress.need.sides; face++) sum += chance(start, test, [...answers, face])
  return sum / progress.need.sides
}

/**
 * Every distinct way a step can end, with its exact probability. One face stands for all those up to the die's next
 * break, so a result's faces and totals are examples: only what they decided is exact.
 */
export function* outcomes<Result>(start: () => Step<Result>): Generator<{ result: Result; chance: number }> {
  const pending: number[][] = [[]]
  for (let answers = pending.pop(); answers; answers = pending.pop()) {
    const step = start()
    let next = step.next()
    let probability = 1
    for (let depth = 0; !next.done; depth++) {
      const { sides, breaks } = next.value
      const face = (answers[depth] ??= 1)
      const end = breaks ? Math.min(sides + 1, ...breaks.filter((it) => it > face)) : face + 1
      // The dice before the last one given had their other faces queued by an earlier pass.
      if (end <= sides && answers.length === depth + 1) pending.push([...answers.slice(0, depth), end])
      probability *= (end - face) / sides
      next = step.next(face)
    }
    yield { result: next.value, chance: probability }
  }
}
