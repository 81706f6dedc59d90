// What the notations share: the game's own words, and the names of entries.
import type { NumberRange } from '@/core/catalogue/fields'
import { msg, Refusal, type Label, type MessageKey } from '@/core/i18n/message'
import { textIn } from '@/core/i18n/text'
import { parserFor } from '@/formats/table/catalogue-columns'
import type { Reading, Writing } from '@/formats/table/entry-column'
import { onlyMatch } from '@/formats/table/names'
import { numberCell, shown, takenBy } from '@/formats/table/spreadsheet/cells'
import { isQuotation, literal, quotation, wordsOf } from '@/formats/table/spreadsheet/phrases'
import { looseKey, spelledOut } from '@/formats/table/spreadsheet/words'
import type { EntryKind } from '@/games/halo/rules/entries'
import { halo } from '@/games/halo/rules/game'
import { CHARACTERISTICS, DAMAGE_TYPES, TRAITS, WEAPON_CATEGORIES } from '@/games/halo/rules/vocabulary'
import { translatorFor } from '@/locales/translator'

export const say = (label: Label, { language }: Writing): string => translatorFor(language).say(label)

/** Whether a text is one of these messages, in either language. Between quotation marks, it is a name instead. */
export function isWord(text: string, ...keys: MessageKey[]): boolean {
  const spellings = keys.flatMap((key) => spelledOut(msg(key)))
  return !isQuotation(text) && spellings.some((it) => looseKey(it) === looseKey(text))
}

export const slip = (found: string, expected: Label): Refusal =>
  new Refusal(msg('halo.notation.slip', { found: shown(found), expected }))

export const figureIn = (text: string, range: NumberRange): number =>
  numberCell(text.replace(/^([+−–-])\s+/, '$1'), range)

interface Vocabulary<Value> {
  has(text: string): boolean
  read(text: string): Value
}

/** Read as the field of that name is, once the game's words have loaded. */
function vocabulary<Value extends string>(
  name: string,
  set: string,
  values: readonly Value[],
): Vocabulary<Value> {
  let parse: ((text: string) => unknown) | undefined
  const read = (text: string): Value =>
    (parse ??= parserFor(halo, { name, type: 'choice', set, values }, () => []))(text) as Value
  return { read, has: (text) => !isQuotation(text) && takenBy((cell) => read(String(cell)))(text) }
}

export const characteristics = vocabulary('characteristic', 'halo.characteristic', CHARACTERISTICS)
export const categories = vocabulary('category', 'halo.weaponCategory', WEAPON_CATEGORIES)
export const damageTypes = vocabulary('damageTypes', 'halo.damageType', DAMAGE_TYPES)
export const traits = vocabulary('traits', 'halo.trait', TRAITS)

/** Of several entries with this name, those that the campaign offers. */
export function idsNamed(
  text: string,
  kinds: readonly EntryKind[],
  { names }: Pick<Reading, 'names'>,
): string[] {
  const ids = names.idsOf(kinds, wordsOf(text))
  const offered = ids.filter((id) => !names.catalogue.get(id)?.hidden)
  return offered.length > 0 ? offered : ids
}

export function idNamed(text: string, kinds: readonly EntryKind[], reading: Reading): string {
  const id = onlyMatch(idsNamed(text, kinds, reading), wordsOf(text))
  if (id) return id
  const kind = kinds.map((it) => msg(`halo.kinds.${it}`))
  throw new Refusal(msg('library.table.unknown', { found: shown(wordsOf(text)), kind }))
}

/** The id, where the name would not lead back to this entry alone. `isTaken` tells a word of the notation. */
export function nameOfId(
  id: string,
  kinds: readonly EntryKind[],
  { names, language }: Writing,
  isTaken?: (text: string) => boolean,
): string {
  const name = textIn(names.catalogue.get(id)?.entry.name ?? id, language)
  const words = String(names.idsOf(kinds, name)) === id ? name : id
  return (isTaken?.(words) ? quotation : literal)(words, language)
}
