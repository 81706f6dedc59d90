import { expect, test } from 'vitest'
import { setFatePoints, setShieldPoints } from '@/games/halo/rules/health'
import { fatePoints, hitPoints, shieldPoints } from '@/games/halo/rules/pools'
import { custom, item, sourcedAmounts, subjectOf, talent } from '@tests/support/halo'

const species = custom('species', { hitPoints: 40, fatePoints: 3 })
const shield = (points) => custom('energyShield', { id: `shield-${points}`, shieldPoints: points })

test('PV and fate points come from the species, not from the scores (I.3.2, I.3.5)', () => {
  const subject = subjectOf({ endurance: 90 }, { species })
  expect([hitPoints(subject).current, fatePoints(subject).current]).toEqual([40, 3])
})

test('without a species they are house figures', () => {
  expect(sourcedAmounts(hitPoints(subjectOf()).max)).toEqual([[30, 'house']])
  expect(sourcedAmounts(fatePoints(subjectOf()).max)).toEqual([[0, 'house']])
})

test('a wound stays the same size when the maximum changes', () => {
  const talents = [talent({ target: 'hitPoints', amount: 5 })]
  expect(hitPoints(subjectOf({}, { species, talents, state: { hitPointsLost: 12 } }))).toMatchObject({
    current: 33,
    max: { value: 45 },
  })
})

test('the maximum PV is at least 1', () => {
  expect(hitPoints(subjectOf({}, { adjustments: { hitPoints: -99 } })).max.value).toBe(1)
})

test.each([
  ['no shield', [], 0],
  ['a shield that is not worn', [item(shield(30), { place: 'carried' })], 0],
  ['a worn shield', [shield(30)], 35],
  ['the best of two', [shield(30), shield(50)], 55],
])('PB with a +5 talent and %s', (_, items, expected) => {
  const talents = [talent({ target: 'shieldPoints', amount: 5 })]
  expect(shieldPoints(subjectOf({}, { items, talents })).current).toBe(expected)
})

test.each([
  [-1, 0],
  [2, 2],
  [9, 3],
])('setting %i out of 3 PB or fate points gives %i', (value, expected) => {
  const subject = subjectOf({}, { species, items: [shield(3)] })
  expect(shieldPoints({ ...subject, sheet: setShieldPoints(subject, value) }).current).toBe(expected)
  expect(fatePoints({ ...subject, sheet: setFatePoints(subject, value) }).current).toBe(expected)
})
