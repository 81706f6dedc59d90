import { copyOf, customCopy, type Copy } from '@/core/catalogue/entry'
import { listedOfKind } from '@/core/catalogue/pack'
import type { NewId } from '@/core/data/zod'
import { MAX_NAME_LENGTH, textIn } from '@/core/i18n/text'
import { isMagazineOf, spares } from './ammunition'
import { blankEntry } from './blank-entries'
import type { EntryOf, HaloCatalogue } from './entries'
import type { Item, Sheet } from './sheet'

/** How many an offer adds. The quantity is then the player's to change. */
export const MAGAZINES_OFFERED = 3
const MOST_OFFERS = 3

/** It fires rounds, and the character carries none to reload it with. */
export function lacksMagazines(sheet: Sheet, weapon: Item<'weapon'>): boolean {
  return weapon.entry.feed === 'rounds' && spares(sheet, weapon).magazines === 0
}

function madeFor({ name, calibre, capacity, technology }: EntryOf<'weapon'>, id: string): EntryOf<'gear'> {
  const names = {
    fr: `Chargeur (${textIn(name, 'fr')})`.slice(0, MAX_NAME_LENGTH),
    en: `Magazine (${textIn(name, 'en')})`.slice(0, MAX_NAME_LENGTH),
  }
  return { ...blankEntry('gear', id, names), use: 'magazine', calibre, capacity, technology }
}

/** Those of the library, the weapon's own size first, or else one made to measure. None fits a weapon with no calibre. */
export function magazineOffers(
  weapon: EntryOf<'weapon'>,
  catalogue: HaloCatalogue,
  newId: NewId,
): Copy<EntryOf<'gear'>>[] {
  const gap = ({ capacity }: EntryOf<'gear'>): number => Math.abs(capacity - weapon.capacity)
  const listed = listedOfKind(catalogue, 'gear')
    .filter(({ entry }) => isMagazineOf(entry, weapon))
    .sort((a, b) => gap(a.entry) - gap(b.entry))
  if (listed.length > 0) return listed.slice(0, MOST_OFFERS).map(copyOf)
  const made = madeFor(weapon, newId())
  return isMagazineOf(made, weapon) && made.capacity > 0 ? [customCopy(made)] : []
}
