import { expect, test } from 'vitest'
import { distance } from '@/games/halo/rules/movement'
import { armor, custom, item, sourcedAmounts, subjectOf, talent, weapon } from '@tests/support/halo'

const speeds = (details, agility = 45) =>
  ['slow', 'medium', 'fast'].map((speed) => distance(subjectOf({ agility }, details), speed).value)
const species = custom('species', { traits: ['colossus'] })
const slung = (category) => item(weapon(category), { place: 'carried' })
const legless = [
  ['leftLeg', 'heavy'],
  ['rightLeg', 'heavy'],
]

test.each([
  ['unhindered', {}, [5, 10, 20]],
  ['in medium armour', { items: [armor('medium', 6)] }, [5, 10, 20]],
  ['in heavy armour (I.3.1)', { items: [armor('heavy', 10)] }, [2.5, 5, 10]],
  ['with a hand-held shield (I.3.1)', { items: [custom('handShield', { bonus: 4 })] }, [5, 10, 20]],
  [
    'with a talent, in heavy armour',
    { items: [armor('heavy', 10)], talents: [talent({ target: 'speed', amount: 1 })] },
    [3, 5.5, 10.5],
  ],
  ['holding a heavy weapon (I.5.1)', { items: [weapon('heavy')] }, [5, 10, 0]],
  ['with a heavy weapon slung', { items: [slung('heavy')] }, [5, 10, 20]],
  ['as a colossus holding a heavy weapon', { species, items: [weapon('heavy')] }, [5, 10, 20]],
  ['carrying a fixed weapon', { items: [slung('fixed')] }, [5, 10, 0]],
  ['as a colossus with a fixed weapon', { species, items: [weapon('fixed')] }, [5, 10, 0]],
  ['overloaded', { items: [custom('gear', { weight: 33 })] }, [5, 10, 0]],
  ['with an adjustment', { adjustments: { 'speed:fast': 3 } }, [5, 10, 23]],
  [
    'with an adjustment to a barred speed',
    { adjustments: { 'speed:fast': 3 }, handicaps: [['leftLeg', 'light']] },
    [5, 10, 0],
  ],
])('Agility 45 %s', (_, details, expected) => {
  expect(speeds(details)).toEqual(expected)
})

test('crawling is never faster than walking', () => {
  expect(speeds({ handicaps: legless })).toEqual([2, 0, 0])
  expect(speeds({ handicaps: legless }, 5)).toEqual([1, 0, 0])
})

test('the distance is house; the halving is the book’s', () => {
  const subject = subjectOf({}, { items: [armor('heavy', 10)] })
  expect(sourcedAmounts(distance(subject, 'medium'))).toEqual([
    [8, 'house'],
    [-4, 'book:I.3.1'],
  ])
})
