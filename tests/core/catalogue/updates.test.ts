import { expect, test } from 'vitest'
import { copyOf, customCopy, sourceOf } from '@/core/catalogue/entry'
import { correctCopy, updateFor } from '@/core/catalogue/updates'
import { starter } from '@tests/support/halo'

const entry = starter('ma5b')
const copy = copyOf({ packId: 'starter', entry })
const library = (damage) => new Map([[entry.id, { packId: 'starter', entry: { ...entry, damage } }]])

test('a field given back is the book’s again, and corrections reach it', () => {
  const edited = correctCopy(copy, 'damage', 18, library(15))
  expect([sourceOf(edited.entry, 'damage'), updateFor(edited, library(16))]).toEqual(['user', null])
  const back = correctCopy(edited, 'damage', 15, library(15))
  expect(back).toEqual(copy)
  expect(updateFor(back, library(16)).next.entry.damage).toBe(16)
})

test('a field taken from a later library follows it back again', () => {
  const later = correctCopy(copy, 'damage', 16, library(16))
  expect([later.edited, updateFor(later, library(16))]).toEqual([[], null])
  expect(updateFor(later, library(15)).next.entry.damage).toBe(15)
})

test('an entry made on the sheet has no library to go back to', () => {
  expect(correctCopy(customCopy(entry), 'damage', 16, library(16)).edited).toEqual(['damage'])
})
