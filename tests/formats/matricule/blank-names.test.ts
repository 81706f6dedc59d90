import { expect, it } from 'vitest'
import { nameField } from '@/core/catalogue/fields'
import { migrate } from '@/formats/matricule/migrations'
import { problemWith } from '@/formats/problems'

it.each(['  ', { fr: 'Dague', en: '\u00a0' }])('refuses %j as an entry’s name', (name) => {
  expect(problemWith(nameField(), name).key).toBe('problem.blank')
})

it('names what format 1 stored under spaces', () => {
  const entries = [' ', { fr: 'Dague', en: ' ' }, { fr: ' ', en: ' ' }, 'Dirk'].map((name) => ({
    id: 'dagger',
    name,
  }))
  const { data } = migrate({ id: 'p', type: 'pack', data: { game: 'halo', entries } }, 1)
  expect(data.entries.map(({ name }) => name)).toEqual(['dagger', 'Dague', 'dagger', 'Dirk'])
})
