import type { Effect } from './effect'
import type { HaloEntry } from './entries'
import { isAttachment, isInUse } from './items'
import { perOutfit } from './outfit'
import type { Sheet } from './sheet'

/** An entry that can have effects, traits and abilities. */
export type Bearer = Extract<HaloEntry, { effects: Effect[] }>

export const doesAnything = ({ effects, traits, abilities }: Bearer): boolean =>
  effects.length + traits.length + abilities.length > 0

/** Everything whose effects and traits apply to the character now. */
export const bearersOf = perOutfit((sheet: Sheet): Bearer[] => {
  const { species, career, talents, items } = sheet.build
  const gear = items.filter((item) => isInUse(sheet, item) && !isAttachment(item))
  return [species, career, ...talents, ...gear, ...sheet.state.conditions].flatMap(
    (copy) => copy?.entry ?? [],
  )
})
