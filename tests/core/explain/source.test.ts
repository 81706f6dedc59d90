import { expect, test } from 'vitest'
import { kindOfSource, sectionOf, sourceSchema } from '@/core/explain/source'

test.each([
  ['book:I.3.1', 'book', 'I.3.1'],
  ['book:Volée de Flèches', 'book', 'Volée de Flèches'],
  ['house', 'house', null],
  ['user', 'user', null],
])('%s', (source, kind, section) => {
  expect(kindOfSource(sourceSchema.parse(source))).toBe(kind)
  expect(sectionOf(source)).toBe(section)
})

test.each(['book', 'book:', 'wiki', ''])('%j is no source', (source) => {
  expect(sourceSchema.safeParse(source).success).toBe(false)
})
