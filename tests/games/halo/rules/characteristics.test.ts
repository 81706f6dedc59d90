import { expect, test } from 'vitest'
import { bonus, score } from '@/games/halo/rules/characteristics'
import { sheetOf, talent } from '@tests/support/halo'

test('example of I.2.1: Force 47 gives a bonus of 4', () => {
  expect(bonus(sheetOf({ strength: 47 }), 'strength')).toBe(4)
})

test.each([
  [0, 0],
  [9, 0],
  [10, 1],
  [49, 4],
  [50, 5],
  [99, 9],
  [100, 10],
])('a score of %i gives %i', (agility, expected) => {
  expect(bonus(sheetOf({ agility }), 'agility')).toBe(expected)
})

test('the bonus follows the score after effects and adjustments', () => {
  const talents = [talent({ target: 'characteristic', of: 'strength', amount: 2 })]
  const sheet = sheetOf({ strength: 47 }, { talents, adjustments: { 'score:strength': 1 } })
  expect(bonus(sheet, 'strength')).toBe(5)
  expect(score(sheet, 'agility').value).toBe(30)
})

test.each([
  [80, 100],
  [-80, 0],
])('50 adjusted by %i stops at %i', (amount, expected) => {
  expect(score(sheetOf({ agility: 50 }, { adjustments: { 'score:agility': amount } }), 'agility').value).toBe(
    expected,
  )
})
