import fc from 'fast-check'
import { expect, test } from 'vitest'
import { blankEntry } from '@/games/halo/rules/blank-entries'
import { ENTRY_SCHEMAS } from '@/games/halo/rules/entries'
import { halo } from '@/games/halo/rules/game'
import { blankSheet, sheetSchema } from '@/games/halo/rules/sheet'
import { arbitrarySheet, catalogue, sequentialIds, sheetOf, weapon } from '@tests/support/halo'

test('the blank sheet and the ready-made party are valid', () => {
  for (const sheet of [blankSheet(), ...halo.readyMade(catalogue, sequentialIds()).map((it) => it.sheet)]) {
    expect(sheetSchema.parse(sheet)).toEqual(sheet)
  }
})

test('a valid sheet comes back unchanged from JSON', () => {
  fc.assert(
    fc.property(arbitrarySheet, (sheet) => {
      expect(sheetSchema.parse(JSON.parse(JSON.stringify(sheet)))).toStrictEqual(sheet)
    }),
  )
})

test.each([
  ['a score over 100 (I.2.1)', sheetOf({ agility: 101 })],
  ['a negative score', sheetOf({ agility: -1 })],
  ['a fractional score', sheetOf({ agility: 40.5 })],
  ['a fourth bleed (I.3.2)', sheetOf({}, { state: { bleeds: 4 } })],
  ['a fifth skill level (I.2.5)', sheetOf({}, { skills: [[blankEntry('skill', 'poker', 'Poker'), 5]] })],
  ['two items with one uid', sheetOf({}, { items: [weapon('rifle'), weapon('rifle')] })],
])('%s is refused', (_, sheet) => {
  expect(sheetSchema.safeParse(sheet).success).toBe(false)
})

test.each(Object.keys(ENTRY_SCHEMAS))('a blank %s is the user’s throughout', (kind) => {
  const { source, sources } = blankEntry(kind, 'new', 'New')
  expect([source, sources]).toEqual(['user', {}])
})
