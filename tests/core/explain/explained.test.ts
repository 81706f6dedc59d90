import fc from 'fast-check'
import { expect, test } from 'vitest'
import { adjustmentTerms, bringTo, explain, ignore, term, total } from '@/core/explain/explained'

const terms = (...amounts) => amounts.map((amount) => term('Term', amount, 'house'))

test('an ignored term stays listed but does not count', () => {
  const [kept, dropped] = terms(4, 6)
  const explained = explain({ label: 'Sum', topic: 'tests' }, [kept, ignore(dropped, 'Why')])
  expect(explained.value).toBe(4)
  expect(explained.terms[1]).toMatchObject({ amount: 6, ignored: 'Why' })
})

test('decimals add up as on paper, and zero has no sign', () => {
  expect(total(terms(0.1, 0.2))).toBe(0.3)
  expect(total(terms(0.3, -0.1, -0.2))).toBe(0)
  expect(term('Term', -0, 'house').amount).toBe(0)
})

test('bringTo lands any sum on its value', () => {
  const amount = fc.integer({ min: -99_999, max: 99_999 }).map((value) => value / 1000)
  fc.assert(
    fc.property(fc.array(amount), amount, (amounts, value) => {
      const start = terms(...amounts)
      expect(total([...start, bringTo(value, start, 'Limit', 'house')])).toBe(value)
    }),
  )
})

test('a figure takes only its own adjustments, as the user’s', () => {
  const adjustments = [
    { uid: 'a', figure: 'soak', name: 'Plating', amount: 2 },
    { uid: 'b', figure: 'initiative', name: 'Coffee', amount: 1 },
  ]
  expect(adjustmentTerms(adjustments, 'soak')).toEqual([{ label: 'Plating', amount: 2, source: 'user' }])
})
