import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { characterChecker } from '@/formats/matricule/check-many'
import { readMatricule } from '@/formats/matricule/matricule-file'
import { checkRecord, prepareGame } from '@/formats/matricule/record-check'
import { readFileSync } from 'node:fs'
import { characterRecord, game, refusalOf } from '@tests/support/records'

const pathsIn = (value) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
    : []

/** All the rest is still shared with the original. */
const changedAt = (value, [key, ...path], change) =>
  key === undefined
    ? change(value)
    : Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
        [key]: changedAt(value[key], path, change),
      })

const deep = Array.from({ length: 100 }).reduce((inner) => ({ inner }), 0)
const CHANGES = [
  ...[undefined, null, -1, 0.5, 1e9, '', 'Not an id', 'x'.repeat(300), [], {}].map((it) => () => it),
  (it) => (Array.isArray(it) ? [...it, ...it] : { ...it, deep }),
]

function verdictOf(check, record) {
  try {
    check(record)
    return 'valid'
  } catch (error) {
    return error.reason
  }
}

describe('checking many characters', () => {
  it.each([
    ['halo', 'ambush'],
    ['cry-havoc', 'cry-havoc'],
    ['skirmish', 'skirmish'],
  ])('gives the verdict of checking each, whatever has passed before: %s', async (id, example) => {
    const { records } = await readMatricule(readFileSync(`resources/examples/${example}.matricule`))
    const { sheet } = records.find(({ type }) => type === 'fight').data.fighters[0]
    const sound = characterRecord('james', { game: id, sheet })
    const check = characterChecker(await prepareGame(id))
    check(sound)
    const paths = pathsIn(sound).filter(([key]) => key !== 'type')
    fc.assert(
      fc.property(fc.constantFrom(...paths), fc.constantFrom(...CHANGES), (path, change) => {
        const record = changedAt(sound, path, change)
        fc.pre(Boolean(record.data))
        expect(verdictOf(check, record)).toEqual(verdictOf(checkRecord, record))
      }),
      { numRuns: 1000 },
    )
  })

  it('refuses an item that has passed once, when a list has it twice', async () => {
    const [check, james] = [characterChecker(game), characterRecord()]
    check(james)
    const twice = changedAt(james, ['data', 'sheet', 'build', 'items'], (items) => [...items, ...items])
    expect(await refusalOf(() => check(twice))).toMatch(/items.*uid/)
  })
})
