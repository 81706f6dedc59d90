import { customCopy, type Copy } from '@/core/catalogue/entry'
import type { Text } from '@/core/i18n/text'
import type { NewId } from '@/core/data/zod'
import { blankEntry } from '@/games/halo/rules/blank-entries'
import { addItem, setIdentity, setScore } from '@/games/halo/rules/build'
import { bonus } from '@/games/halo/rules/characteristics'
import type { EntryOf } from '@/games/halo/rules/entries'
import { blankSheet, type Sheet } from '@/games/halo/rules/sheet'

export const STAND_IN_RANGES = { armorClass: { min: 0, max: 99 }, hitPoints: { min: 1, max: 999 } }

/** All that is known of a figure made up at the table. */
export interface StandIn {
  armorClass: number
  hitPoints: number
  weapon?: Copy<EntryOf<'weapon'>>
}

/** What its species and its armour are called on its profile. */
export interface StandInWords {
  species: Text
  armor: Text
}

/** An average figure, in the medium armour that makes up its armour class: every rule then applies to it (H97). */
export function standInSheet(
  { armorClass, hitPoints, weapon }: StandIn,
  words: StandInWords,
  newId: NewId,
): Sheet {
  const species = { ...blankEntry('species', 'stand-in', words.species), hitPoints, fatePoints: 0 }
  let sheet = setIdentity(blankSheet(), 'species', customCopy(species))
  if (bonus(sheet, 'dexterity') > armorClass) sheet = setScore(sheet, 'dexterity', armorClass * 10)
  const armor = {
    ...blankEntry('armor', 'stand-in-armor', words.armor),
    bonus: armorClass - bonus(sheet, 'dexterity'),
  }
  sheet = addItem(sheet, customCopy(armor), newId())
  return weapon ? addItem(sheet, weapon, newId()) : sheet
}
