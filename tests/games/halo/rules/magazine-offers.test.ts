import { expect, it } from 'vitest'
import { copyOf } from '@/core/catalogue/entry'
import { catalogueOf } from '@/core/catalogue/pack'
import { addItem } from '@/games/halo/rules/build'
import { lacksMagazines, magazineOffers } from '@/games/halo/rules/magazine-offers'
import { blankSheet } from '@/games/halo/rules/sheet'
import { starterPack } from '@/games/halo/rules/starter'
import { sequentialIds } from '@tests/support/halo'

const catalogue = catalogueOf([['starter', starterPack()]])
const rifle = catalogue.get('br55')
const offersFor = (fields) => magazineOffers({ ...rifle.entry, ...fields }, catalogue, sequentialIds())
const lacks = (sheet) => lacksMagazines(sheet, sheet.build.items[0])

it('offers the library’s magazine, which ends the lack', () => {
  const armed = addItem(blankSheet(), copyOf(rifle), 'rifle')
  const [offer] = offersFor({})
  expect(offer).toMatchObject({ origin: { packId: 'starter' }, entry: { capacity: rifle.entry.capacity } })
  expect([lacks(armed), lacks(addItem(armed, offer, 'spare'))]).toEqual([true, false])
})

it('makes one to measure for a calibre that the library lacks', () => {
  expect(offersFor({ calibre: '3 mm', capacity: 7 })).toMatchObject([
    { origin: null, entry: { use: 'magazine', calibre: '3 mm', capacity: 7 } },
  ])
  expect(offersFor({ calibre: '' })).toEqual([])
})

it('asks none for an energy weapon', () => {
  expect(lacks(addItem(blankSheet(), copyOf(catalogue.get('plasma-pistol')), 'pistol'))).toBe(false)
})
