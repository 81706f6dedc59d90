import { fold, spellingsOf, type Text } from '@/core/i18n/text'
import type { Summary } from '@/storage/summary'

/** Its occupation first, then its species, faction and so on, with nothing said twice. */
export function traitsOf({ occupation, traits }: Summary): Text[] {
  if (occupation === '') return traits
  const own = fold(occupation)
  return [occupation, ...traits.filter((trait) => !spellingsOf(trait).map(fold).includes(own))]
}
