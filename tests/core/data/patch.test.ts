import fc from 'fast-check'
import { expect, it } from 'vitest'
import { applyPatch, diff, patchSchema } from '@/core/data/patch'

const stored = (value) => JSON.parse(JSON.stringify(value))
// Few keys and few values, so that two draws have parts in common.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, true, 0, 1, 'a', ''),
    fc.array(tie('json'), { maxLength: 4 }),
    fc.uniqueArray(fc.record({ uid: fc.constantFrom('p', 'q', 'r', 's'), a: tie('json') }), {
      selector: ({ uid }) => uid,
    }),
    fc.dictionary(fc.constantFrom('a', 'b', '0', 'constructor'), tie('json')),
  ),
}))

it('turns any value into any other, once stored, and leaves the first alone', () => {
  fc.assert(
    fc.property(json.map(stored), json.map(stored), (from, to) => {
      const untouched = JSON.stringify(from)
      expect(applyPatch(from, patchSchema.parse(stored(diff(from, to))))).toEqual(to)
      expect(JSON.stringify(from)).toBe(untouched)
      expect(diff(from, stored(from))).toEqual([])
    }),
    { numRuns: 1000 },
  )
})

it('holds only what differs', () => {
  expect(diff({ a: 1, b: { c: 2, d: 3 } }, { a: 1, b: { c: 4 } })).toEqual([
    { path: ['b', 'd'] },
    { path: ['b', 'c'], set: 4 },
  ])
  expect(diff([1, 2, 3, 4], [1, 2, 9, 3, 4])).toEqual([{ path: [], at: 2, remove: 0, insert: [9] }])
})

it('leaves alone the elements between one that goes and one that comes', () => {
  const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((uid) => ({ uid }))
  expect(diff([a, b, c], [b, c, d])).toEqual([
    { path: [], at: 0, remove: 1, insert: [] },
    { path: [], at: 2, remove: 0, insert: [d] },
  ])
})

it('treats __proto__ as a key like any other', () => {
  const patched = applyPatch({}, [
    { path: ['__proto__', 'deep'], set: true },
    { path: ['__proto__'], set: { polluted: true } },
  ])
  expect(JSON.stringify(patched)).toBe('{"__proto__":{"polluted":true}}')
  expect([patched.polluted, {}.polluted, {}.deep]).toEqual([undefined, undefined, undefined])
})
