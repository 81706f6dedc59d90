import type { Label } from '@/core/i18n/message'
import { voiceRange } from '@/games/cry-havoc/rules/animals'
import { bondOf } from '@/games/cry-havoc/rules/fight/links'
import { profileOf } from '@/games/cry-havoc/rules/figure'
import type { Field, Placed } from './field'
import { hexesApart } from './hexes'
import { misplaced } from './reading'

export const masterOn = (field: Field, animal: Placed): Placed | undefined =>
  field.knownTo(animal, field.all([animal.status.masterId]) ?? [])[0]

/** A bird obeys as far as its master's voice carries (Fauconnerie), and a pack keeps within his morale (Vénerie). */
export function leashUnmet(field: Field, animal: Placed): Label[] {
  const { fight, rules } = field.arena
  const [master, bond] = [masterOn(field, animal), bondOf(fight, animal)]
  if (!master || !bond || bond === 'companion' || animal.status.conduct !== 'obeys') return []
  const { sheet } = master
  const hexes = bond === 'falconry' ? (voiceRange({ sheet, rules })?.value ?? 0) : profileOf(sheet).morale
  return misplaced('leash', hexesApart(master.at, animal.at) > hexes ? [animal] : [], { hexes })
}
