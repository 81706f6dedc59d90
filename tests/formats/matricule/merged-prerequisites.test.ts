import { expect, test } from 'vitest'
import { updateFor } from '@/core/catalogue/updates'
import { migrate } from '@/formats/matricule/migrations'
import { entrySchema } from '@/games/halo/rules/entries'
import { catalogue, starter } from '@tests/support/halo'

/** The starter talent as format 1 held it. */
function oldGiant(changes = {}) {
  const { prerequisites: _, ...giant } = starter('giant')
  const asked = {
    requiredScores: { strength: 60, endurance: 50 },
    requiredSkills: [],
    requiredTalents: ['pack-mule'],
  }
  return { ...giant, ...asked, ...changes }
}

function migratedCopy(entry, edited = []) {
  const talents = [{ uid: 't', entry, origin: { packId: 'starter', hash: 'old' }, edited }]
  const data = { game: 'halo', sheet: { build: { talents } } }
  return migrate({ id: 'c', type: 'character', data }, 1).data.sheet.build.talents[0]
}

const migratedEntry = (entry) =>
  migrate({ id: 'p', type: 'pack', data: { game: 'halo', entries: [entry] } }, 1).data.entries[0]

test('a starter talent becomes the library’s own, so no update is offered', () => {
  const copy = migratedCopy(oldGiant())
  expect(copy.entry).toEqual(starter('giant'))
  expect(updateFor(copy, catalogue)).toBeNull()
})

test('what was edited on the sheet stays the user’s, and resists the library', () => {
  const sources = { requiredScores: 'user', requiredSkills: 'user', cost: 'user' }
  const changes = { requiredScores: { agility: 0, strength: 70 }, requiredSkills: ['athletics'], sources }
  const copy = migratedCopy(oldGiant(changes), ['requiredScores', 'cost', 'requiredSkills'])
  expect(copy.entry.prerequisites).toEqual([
    { kind: 'score', id: 'strength', min: 70 },
    { kind: 'skill', id: 'athletics', min: 1 },
    { kind: 'talent', id: 'pack-mule' },
  ])
  expect(copy.edited).toEqual(['prerequisites', 'cost'])
  expect(copy.entry.sources).toEqual({ prerequisites: 'user', cost: 'user' })
  expect(updateFor(copy, catalogue)).toBeNull()
})

test('the whole is the book’s only if each part was', () => {
  const sources = { requiredScores: 'book:I.2.1' }
  expect(migratedEntry(oldGiant({ sources })).sources).toEqual({})
  expect(migratedEntry(oldGiant({ sources, requiredTalents: [] })).sources).toEqual({
    prerequisites: 'book:I.2.1',
  })
})

test('the longest lists of format 1 still open, and a malformed one is still refused', () => {
  const ids = Array.from({ length: 200 }, (_, index) => `id-${index}`)
  const opens = (changes) => entrySchema.safeParse(migratedEntry(oldGiant(changes))).success
  expect(opens({ requiredSkills: ids, requiredTalents: ids })).toBe(true)
  expect([{ requiredSkills: 'medicine' }, { requiredScores: { luck: 3 } }].map(opens)).toEqual([false, false])
})
