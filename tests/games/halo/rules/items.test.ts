import { expect, test } from 'vitest'
import {
  isInUse,
  isOnPerson,
  setUnitsLeft,
  stateOf,
  unitsLeft,
  weightOf,
  withItemState,
} from '@/games/halo/rules/items'
import { endMission } from '@/games/halo/rules/advancement/end-of-mission'
import { defaultRules } from '@/games/halo/rules/outline'
import { paperRules } from '@/games/halo/rules/paper'
import { custom, item, sheetOf, starter, weapon } from '@tests/support/halo'

const stack = item(custom('gear', { weight: 0.5 }), { quantity: 4 })
const sheet = sheetOf({}, { items: [stack] })

test('used units weigh nothing, but an opened magazine still does', () => {
  const used = withItemState(sheet, stack, { used: 2, opened: [7] })
  expect([unitsLeft(used, stack), weightOf(used, stack)]).toEqual([2, 1.5])
})

test('an empty stack does nothing', () => {
  const empty = withItemState(sheet, stack, { used: 9 })
  expect([unitsLeft(empty, stack), isInUse(empty, stack)]).toEqual([0, false])
})

test('an item that is fresh again stores no state', () => {
  const used = withItemState(sheet, stack, { used: 1 })
  expect(stateOf(used, stack).used).toBe(1)
  expect(withItemState(used, stack, { used: 0 }).state.items).toEqual({})
})

test.each([
  ['stowed', 'carried', false],
  ['carried', 'stowed', true],
])('an attachment follows its %s weapon', (place, ownPlace, expected) => {
  const sight = item(starter('laser-sight'), { mountedOn: 'rifle', place: ownPlace })
  expect(isOnPerson(sheetOf({}, { items: [item(weapon('rifle'), { place }), sight] }), sight)).toBe(expected)
})

test.each([
  [2, 2],
  [5, 5],
])(
  'one of two grenades thrown and the count typed as %i, on screen or on paper: resupply gives %i',
  (typed, due) => {
    const rules = defaultRules()
    const grenades = item(starter('m9-grenade'), { quantity: 2 })
    const thrown = withItemState(sheetOf({}, { items: [grenades] }), grenades, { used: 1 })
    const field = paperRules.fields(thrown, rules).find(({ name }) => name === 'units-m9-grenade')
    for (const counted of [setUnitsLeft(thrown, grenades, typed), field.set(thrown, typed, {})]) {
      const { sheet: resupplied } = endMission({ sheet: counted, rules }, ['resupply'])
      expect([counted, resupplied].map((it) => unitsLeft(it, it.build.items[0]))).toEqual([typed, due])
    }
  },
)
