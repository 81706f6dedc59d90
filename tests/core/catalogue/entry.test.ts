import { expect, test } from 'vitest'
import { copyOf, customCopy, editCopy, sourceOf } from '@/core/catalogue/entry'

const entry = {
  id: 'rifle',
  kind: 'weapon',
  name: 'Rifle',
  damage: 15,
  weight: 4,
  source: 'house',
  sources: { damage: 'book:I.4.5' },
}
const copy = copyOf({ packId: 'starter', entry })

test('a source is per figure', () => {
  expect(sourceOf(entry, 'damage')).toBe('book:I.4.5')
  expect(sourceOf(entry, 'weight')).toBe('house')
})

test('an edited figure becomes the user’s, and only that one', () => {
  const edited = editCopy(editCopy(copy, 'damage', 16), 'damage', 17)
  expect(edited).toMatchObject({ entry: { damage: 17 }, edited: ['damage'], origin: copy.origin })
  expect(sourceOf(edited.entry, 'damage')).toBe('user')
  expect(sourceOf(edited.entry, 'weight')).toBe('house')
  expect(entry).toMatchObject({ damage: 15, sources: { damage: 'book:I.4.5' } })
})

test('typing the same value again is no edit', () => {
  expect(editCopy(copy, 'damage', 15)).toBe(copy)
})

test('a copy remembers which version of which pack it came from', () => {
  expect(copy.origin.packId).toBe('starter')
  expect(copyOf({ packId: 'starter', entry: { ...entry, weight: 5 } }).origin.hash).not.toBe(copy.origin.hash)
  expect(customCopy(entry).origin).toBeNull()
})
