import { expect, test } from 'vitest'
import * as z from 'zod'
import { catalogueOf, findListed, listedOfKind, packSchema } from '@/core/catalogue/pack'
import { rulesetSchema } from '@/core/explain/ruleset'

const RANGES = { rest: { min: 0, max: 20 } }
const schema = packSchema(z.object({ id: z.string() }), RANGES)
const pack = (fields) => ({ game: 'game', name: 'Pack', entries: [], ...fields })
const rest = (value) => ({ rest: { value, source: 'house' } })

test('a later pack replaces an entry of the same id', () => {
  const catalogue = catalogueOf([
    [
      'low',
      pack({
        entries: [
          { id: 'a', kind: 'gear' },
          { id: 'b', kind: 'skill' },
        ],
      }),
    ],
    ['high', pack({ entries: [{ id: 'a', kind: 'gear' }] })],
  ])
  expect(listedOfKind(catalogue, 'gear')).toEqual([{ packId: 'high', entry: { id: 'a', kind: 'gear' } }])
  expect(findListed(catalogue, 'b', 'skill').packId).toBe('low')
  expect(findListed(catalogue, 'b', 'gear')).toBeUndefined()
  expect(findListed(catalogue, null, 'gear')).toBeUndefined()
})

test('a repeated id is reported where it repeats', () => {
  const { error } = schema.safeParse(pack({ entries: [{ id: 'a' }, { id: 'b' }, { id: 'a' }] }))
  expect(error.issues).toMatchObject([{ message: 'problem.duplicate', path: ['entries', 2, 'id'] }])
})

test('a pack sets any of the known tables, within range', () => {
  const tables = [undefined, rest(20), rest(21), { other: rest(1).rest }]
  expect(tables.map((it) => schema.safeParse(pack({ tables: it })).success)).toEqual([
    true,
    true,
    false,
    false,
  ])
})

test('a ruleset has every option and every table', () => {
  const accepts = (options, tables) =>
    rulesetSchema(['gritty'], RANGES).safeParse({ options, tables }).success
  expect(accepts({ gritty: true }, rest(3))).toBe(true)
  expect(accepts({}, rest(3))).toBe(false)
  expect(accepts({ gritty: true }, {})).toBe(false)
})
