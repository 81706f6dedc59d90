import { expect, test } from 'vitest'
import * as z from 'zod'
import { idSchema, storedObject } from '@/core/data/zod'

test.each(['', 'Upper', '-dash', 'a/b', '__proto__', 'constructor', 'a'.repeat(81)])('%j is no id', (id) => {
  expect(idSchema.safeParse(id).success).toBe(false)
})

test.each(['ma5b', '0b9e7c1a-52d4-4f0e-9a36-7c5d1e2f3a4b'])('%s is an id', (id) => {
  expect(idSchema.parse(id)).toBe(id)
})

test('stored data keeps the keys that this version does not know', () => {
  expect(storedObject({ known: z.number() }).parse({ known: 1, later: 2 })).toEqual({ known: 1, later: 2 })
})
