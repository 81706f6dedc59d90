import { expect, it } from 'vitest'
import { RememberedStep } from '@/core/dice/remembered-step'
import { die, run, seededDice } from '@/core/dice/step'

it('gives what the step gives, and plays each distinct way once', () => {
  let plays = 0
  function* step() {
    plays++
    return (yield* die(20, 'hit', [11])) < 11 ? 0 : yield* die(6, 'damage')
  }
  const draw = (play) => {
    const dice = seededDice(1)
    return Array.from({ length: 500 }, () => play(dice))
  }
  const remembered = new RememberedStep(step)
  const results = draw((dice) => remembered.run(dice))
  // A miss, and a hit with each of its six faces.
  expect(plays).toBe(7)
  expect(results).toEqual(draw((dice) => run(step(), dice)))
})
