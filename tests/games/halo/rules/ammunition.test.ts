import { expect, test } from 'vitest'
import {
  costOf,
  fireModes,
  loaded,
  MODE_COSTS,
  resistance,
  sameCalibre,
  spares,
} from '@/games/halo/rules/ammunition'
import { withItemState } from '@/games/halo/rules/items'
import { custom, item, sheetOf, weapon } from '@tests/support/halo'

const rifle = item(weapon('rifle', { feed: 'rounds', capacity: 60, calibre: '7,62 mm' }))
const plasma = item(weapon('pistol', { feed: 'energy', charge: 100, resistance: 6 }))

test.each([
  ['single', ['single']],
  ['repeating', ['single', 'salvo']],
  ['semiAutomatic', ['salvo']],
  ['automatic', ['salvo', 'burst', 'suppression']],
])('a %s weapon fires %j (I.5.2)', (fireFamily, modes) => {
  expect(fireModes(weapon('rifle', { fireFamily }))).toEqual(modes)
})

test.each(['melee', 'thrown'])('a %s weapon has no fire mode and no gauge', (category) => {
  const owned = item(weapon(category))
  expect([fireModes(owned.entry), loaded(sheetOf(), owned), resistance(sheetOf(), owned)]).toEqual([
    [],
    null,
    null,
  ])
})

test.each([
  ['single', 1, 1, 0],
  ['salvo', 5, 2, 1],
  ['burst', 10, 3, 2],
  ['suppression', 20, 4, 3],
])('%s takes %i rounds, or %i charge and %i resistance (I.5.3)', (mode, ...costs) => {
  expect([costOf(rifle.entry, mode), costOf(plasma.entry, mode), MODE_COSTS[mode].resistance]).toEqual(costs)
})

test('a profile can change its salvo, and only that', () => {
  const entry = { ...rifle.entry, salvoRounds: 3 }
  expect([costOf(entry, 'salvo'), costOf(entry, 'burst')]).toEqual([3, 10])
})

test('gauges show what is left, down to 0', () => {
  const sheet = withItemState(withItemState(sheetOf(), rifle, { spent: 70 }), plasma, { spent: 3, heat: 2 })
  expect(loaded(sheet, rifle)).toEqual({ left: 0, full: 60 })
  expect(loaded(sheet, plasma)).toEqual({ left: 97, full: 100 })
  expect(resistance(sheet, plasma)).toEqual({ left: 4, full: 6 })
})

test.each([
  ['7,62 × 51 mm', '7.62x51MM', true],
  [{ fr: 'Aiguilles', en: 'Needles' }, 'needles', true],
  ['7.62 mm', '12.7 mm', false],
  ['', '', false],
])('calibres %j and %j match: %s', (a, b, expected) => {
  expect(sameCalibre(a, b)).toBe(expected)
})

test('spares count the fitting magazines at hand, opened ones too', () => {
  const magazines = (id, calibre, place) =>
    item(custom('gear', { id, use: 'magazine', calibre, capacity: 60 }), { quantity: 3, place })
  const items = [
    magazines('belt', '7.62mm', 'carried'),
    magazines('crate', '7.62mm', 'stowed'),
    magazines('other', '12.7mm', 'carried'),
  ]
  const sheet = withItemState(sheetOf({}, { items }), items[0], { used: 1, opened: [17] })
  expect(spares(sheet, rifle)).toEqual({ magazines: 3, rounds: 137 })
})
