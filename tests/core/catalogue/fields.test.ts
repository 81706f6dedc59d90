import { expect, test } from 'vitest'
import * as z from 'zod'
import { choiceField, fieldsOf, flagField, numberField, referenceField } from '@/core/catalogue/fields'

test('a schema describes its fields, with or without a default, and skips the others', () => {
  const schema = z.object({
    id: z.string(),
    weight: numberField(0, 10, true).default(0),
    sticky: flagField(),
    size: choiceField('sizes', ['small', 'large']),
    faction: referenceField('faction'),
  })
  expect(fieldsOf(schema)).toEqual([
    { name: 'weight', type: 'number', min: 0, max: 10, decimals: true },
    { name: 'sticky', type: 'flag' },
    { name: 'size', type: 'choice', set: 'sizes', values: ['small', 'large'] },
    { name: 'faction', type: 'reference', kind: 'faction' },
  ])
})

test('a number field takes whole numbers up to its bounds', () => {
  const values = [-1, 0, 2.5, 10, 11, NaN, '3']
  expect(values.filter((value) => numberField(0, 10).safeParse(value).success)).toEqual([0, 10])
})
