import { expect, test } from 'vitest'
import { copyOf } from '@/core/catalogue/entry'
import { isOrphanMagazine, spares } from '@/games/halo/rules/ammunition'
import { editField } from '@/games/halo/rules/copies'
import { catalogue, item, sheetOf, starter } from '@tests/support/halo'

const listed = (id, details = {}) => item(starter(id), { ...copyOf(catalogue.get(id)), ...details })
const kit = [listed('ma5b'), listed('ma5b-magazine', { quantity: 3 })]
const sheet = sheetOf({}, { items: kit })
const withCalibre = (start, calibre) => editField(start, 'ma5b', 'calibre', calibre, catalogue)
const spareCount = (it, index = 0) => spares(it, it.build.items[index]).magazines

test('magazines follow a corrected calibre, even by way of a blank, and go back with it', () => {
  const corrected = withCalibre(withCalibre(sheet, ''), '7.62×51')
  expect(spareCount(corrected)).toBe(3)
  expect(withCalibre(corrected, starter('ma5b').calibre)).toEqual(sheet)
})

test('they stay with another weapon that they fit', () => {
  const corrected = withCalibre(sheetOf({}, { items: [...kit, listed('ma5b', { uid: 'twin' })] }), '9 mm')
  expect([spareCount(corrected), spareCount(corrected, 2)]).toEqual([0, 3])
})

test('a magazine that fits nothing is known as such', () => {
  const odd = editField(sheet, 'ma5b-magazine', 'calibre', '9 mm')
  expect([sheet, odd].map((it) => isOrphanMagazine(it, it.build.items[1]))).toEqual([false, true])
})
