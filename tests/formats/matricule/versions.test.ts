import { describe, expect, it } from 'vitest'
import * as z from 'zod'
import { FORMAT_VERSION } from '@/formats/matricule/migrations'
import { changedSchemas, checksumOf, RELEASED, storedSchemas, whyFrozen } from '@tests/fixtures/versions'

const schemas = await storedSchemas()

it('changes no stored schema without raising the format version', () => {
  expect(
    changedSchemas(schemas),
    'Add a step to src/formats/matricule/migration-steps.ts, then run `npm run fixtures` and `npm run schema`',
  ).toEqual([])
})

describe('a change is noticed', () => {
  const pack = schemas['halo.pack']
  const [first, ...others] = pack.shape.entries.element.options
  const withEntry = (entry) =>
    pack.extend({
      entries: pack.shape.entries.clone({
        ...pack.shape.entries.def,
        element: z.discriminatedUnion('kind', [entry, ...others]),
      }),
    })

  it.each([
    ['nothing, when a schema is only built again', { 'halo.pack': withEntry(first) }, []],
    [
      'a field with a default, in an entry',
      { 'halo.pack': withEntry(first.extend({ mass: z.int().default(0) })) },
      ['halo.pack'],
    ],
    ['a wider limit', { mirrorMark: schemas.mirrorMark.extend({ sequence: z.number() }) }, ['mirrorMark']],
    ['a new record type', { map: z.object({}) }, ['map']],
  ])('%s', (_, changes, names) => {
    expect(changedSchemas({ ...schemas, ...changes })).toEqual(names)
  })

  it('between the current version and the one before', () => {
    expect(changedSchemas(schemas, FORMAT_VERSION - 1)).not.toEqual([])
  })
})

describe.each(Object.entries(RELEASED))('released format %s', (version, checksum) => {
  it('has the fixtures that it was released with', () => {
    expect(checksumOf(version)).toBe(checksum)
  })

  it('cannot have them remade', () => {
    expect(whyFrozen(version, { exists: false, replace: true })).toMatch(/never remade/)
  })
})

it('remakes the fixtures of an unreleased format only when asked to', () => {
  const next = FORMAT_VERSION + 1
  expect(whyFrozen(next, { exists: false })).toBeNull()
  expect(whyFrozen(next, { exists: true })).toMatch(/--replace/)
  expect(whyFrozen(next, { exists: true, replace: true })).toBeNull()
})
