import { expect, test } from 'vitest'
import { editField } from '@/games/halo/rules/copies'
import { effectSchema } from '@/games/halo/rules/effect'
import { describeEffect, effectTerms, traitsOf } from '@/games/halo/rules/modifiers'
import { custom, item, sheetOf, starter } from '@tests/support/halo'

const bearer = (kind) =>
  custom(kind, { effects: [{ target: 'initiative', amount: 1 }], traits: ['colossus'] })

test('species, career, talents, items and conditions all have effects', () => {
  const sheet = sheetOf(
    {},
    {
      species: bearer('species'),
      career: bearer('career'),
      talents: [bearer('talent')],
      items: [bearer('gear')],
      conditions: [bearer('condition')],
    },
  )
  expect(effectTerms(sheet, 'initiative').map(({ label }) => label)).toEqual([
    'species',
    'career',
    'talent',
    'gear',
    'condition',
  ])
  expect(traitsOf(sheet)).toEqual(['colossus'])
})

test.each([
  ['gear', 'carried', 1],
  ['gear', 'stowed', 0],
  ['weapon', 'carried', 1],
  ['armor', 'equipped', 1],
  ['armor', 'carried', 0],
])('three of one %s, %s, give %i effect', (kind, place, expected) => {
  const sheet = sheetOf({}, { items: [item(bearer(kind), { place, quantity: 3 })] })
  expect(effectTerms(sheet, 'initiative')).toHaveLength(expected)
})

test('a book effect whose amount is edited becomes the user’s', () => {
  const harness = starter('safety-harness')
  const sheet = editField(sheetOf({}, { items: [harness] }), harness.id, 'effects', [
    { ...harness.effects[0], amount: 8 },
  ])
  expect(effectTerms(sheet, 'skill', 'climbing')).toMatchObject([{ amount: 8, source: 'user' }])
})

test.each([
  ['characteristic', 'agility', true],
  ['characteristic', undefined, false],
  ['test', undefined, true],
  ['test', 'rifle', false],
  ['attack', 'rifle', true],
  ['attack', 'agility', false],
  ['skill', undefined, false],
  ['soak', 'agility', false],
])('an effect on %s of %s is valid: %s', (target, of, valid) => {
  expect(effectSchema.safeParse({ target, of, amount: 1 }).success).toBe(valid)
})

test('an effect is described with its skill’s name and its situation', () => {
  expect(
    describeEffect({ target: 'skill', of: 'climbing', amount: 5, when: 'On ice' }, () => 'Escalade'),
  ).toEqual({
    key: 'halo.effect.lineWhen',
    params: { subject: 'Escalade', amount: 5, when: 'On ice' },
  })
})
