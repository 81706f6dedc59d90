import { expect, test } from 'vitest'
import { characteristicCheck } from '@/games/halo/rules/checks'
import { carriedWeight, isOverloaded, loadLimit } from '@/games/halo/rules/load'
import { CHARACTERISTICS } from '@/games/halo/rules/vocabulary'
import { armor, custom, item, sheetOf, sourcedAmounts, subjectOf } from '@tests/support/halo'

const bearing = (weight, details = {}) => subjectOf({}, { items: [custom('gear', { weight })], ...details })

test.each([
  ['carry', 40],
  ['lift', 80],
  ['push', 160],
])('Endurance 45 can %s %i kg, a house figure', (limit, expected) => {
  expect(sourcedAmounts(loadLimit(subjectOf({ endurance: 45, strength: 90 }), limit))).toEqual([
    [expected, 'house'],
  ])
})

test('what is worn or carried weighs; what is stowed does not', () => {
  const items = [
    armor('medium', 6, { weight: 9 }),
    item(custom('gear', { id: 'flare', weight: 0.1 }), { quantity: 3 }),
    item(custom('gear', { id: 'tent', weight: 5 }), { place: 'stowed' }),
  ]
  expect(carriedWeight(sheetOf({}, { items })).value).toBe(9.3)
})

test('overload starts past the limit, which a torso wound lowers', () => {
  expect(
    [bearing(32), bearing(32.1), bearing(17, { handicaps: [['torso', 'light']] })].map(isOverloaded),
  ).toEqual([false, true, true])
})

test.each(CHARACTERISTICS)('overload weighs on %s only if it is Agility or Force', (key) => {
  const penalties = ['agility', 'strength'].includes(key) ? [[-2, 'house']] : []
  expect(sourcedAmounts(characteristicCheck(bearing(33), key)).slice(1)).toEqual(penalties)
})
