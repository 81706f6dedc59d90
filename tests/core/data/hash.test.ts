import { expect, test } from 'vitest'
import { hashOf, sameData } from '@/core/data/hash'

test('the order of keys does not matter, at any depth', () => {
  const [a, b] = [
    { x: 1, y: [{ p: 1, q: 2 }] },
    { y: [{ q: 2, p: 1 }], x: 1 },
  ]
  expect(sameData(a, b)).toBe(true)
  expect(hashOf(a)).toBe(hashOf(b))
  expect(hashOf(a)).toMatch(/^[0-9a-f]{16}$/)
})

test.each([
  [
    [1, 2],
    [2, 1],
  ],
  [{ x: 1 }, { x: '1' }],
  [{ x: null }, {}],
  [null, undefined],
  ['é', 'e'],
])('%j differs from %j', (a, b) => {
  expect(sameData(a, b)).toBe(false)
  expect(hashOf(a)).not.toBe(hashOf(b))
})
