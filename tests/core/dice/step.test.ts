import fc from 'fast-check'
import { expect, test } from 'vitest'
import { chance, die, replay, run, seededDice } from '@/core/dice/step'

/** A D6, and a D4 more on a 6. */
function* openEnded() {
  const first = yield* die(6, 'First')
  return first === 6 ? first + (yield* die(4, 'Second')) : first
}

test.each([0, 7, 2.5, NaN])('a D6 has no face %d', (face) => {
  expect(() => run(die(6, 'Die'), () => face)).toThrow(RangeError)
})

test('a replay stops at the die that it still needs', () => {
  expect(replay(openEnded(), [])).toEqual({ done: false, need: { sides: 6, purpose: 'First' } })
  expect(replay(openEnded(), [6])).toEqual({ done: false, need: { sides: 4, purpose: 'Second' } })
  expect(replay(openEnded(), [6, 3])).toEqual({ done: true, result: 9 })
  expect(replay(openEnded(), [2, 3])).toEqual({ done: true, result: 2 })
})

test('a run replays identically from its faces, and from its seed', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const dice = seededDice(seed)
      const faces = []
      const result = run(openEnded(), (sides) => faces[faces.push(dice(sides)) - 1])
      expect(replay(openEnded(), faces)).toEqual({ done: true, result })
      expect(run(openEnded(), seededDice(seed))).toBe(result)
    }),
  )
})

test('the first faces of consecutive seeds are spread over the whole die', () => {
  const faces = Array.from({ length: 2000 }, (_, seed) => seededDice(seed)(20))
  const tallies = Array.from({ length: 20 }, (_, index) => faces.filter((face) => face === index + 1).length)
  expect(tallies.reduce((a, b) => a + b)).toBe(2000)
  // 100 each is expected, with a standard deviation under 10.
  expect(Math.min(...tallies)).toBeGreaterThan(60)
  expect(Math.max(...tallies)).toBeLessThan(140)
})

test('chance weighs branches of different depths', () => {
  expect(chance(openEnded, (sum) => sum >= 9)).toBeCloseTo((1 / 6) * (2 / 4), 12)
  expect(chance(openEnded, (sum) => sum === 6)).toBe(0)
  expect(chance(openEnded, () => true)).toBe(1)
})
