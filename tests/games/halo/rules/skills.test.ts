import { expect, test } from 'vitest'
import { hasSkillRole, isUsable, entryNamer, skillRows } from '@/games/halo/rules/skills'
import { catalogue, sheetOf, skill, starter } from '@tests/support/halo'

const sheet = sheetOf(
  {},
  {
    skills: [
      [starter('climbing'), 2],
      [skill('charisma', { name: 'Poker', role: 'stealth' }), 0],
    ],
  },
)

test('the rows list each skill once, owned or not', () => {
  const rows = (id) => skillRows(sheet, catalogue).filter(({ entry }) => entry.id === id)
  expect(rows('climbing')).toMatchObject([{ level: 2, uid: 'climbing' }])
  expect(rows('search')).toMatchObject([{ level: 0, uid: null }])
  expect(rows('skill')).toHaveLength(1)
})

test.each([
  [false, 0, true],
  [true, 0, false],
  [true, 1, true],
])('advanced %s at level %i is usable: %s', (advanced, level, usable) => {
  expect(isUsable({ entry: skill('agility', { advanced }), level })).toBe(usable)
})

test('a role needs a level', () => {
  expect(hasSkillRole(sheet, 'climbing')).toBe(true)
  expect(hasSkillRole(sheet, 'stealth')).toBe(false)
})

test('a skill is named from the sheet, then the catalogue, then by its id', () => {
  expect(['skill', 'search', 'gone'].map(entryNamer(sheet, catalogue))).toMatchObject([
    'Poker',
    { fr: 'Fouille' },
    'gone',
  ])
})
