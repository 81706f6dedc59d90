import type { Costs } from '@/core/map/paths'
import { isVehicle } from '@/games/halo/rules/machines'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Sheet } from '@/games/halo/rules/sheet'
import { radiusOf } from './sizes'

/** What the ground takes from a move (H173). A vehicle goes round cover, and is half as wide as it is long. */
export function costsFor(sheet: Sheet, { tables }: Rules): Costs {
  return {
    going: { open: 1, rough: tables['map.rough'].value, difficult: tables['map.difficult'].value },
    cover: isVehicle(sheet) ? null : tables['map.vault'].value,
    climb: tables['map.climb'].value,
    ...(isVehicle(sheet) && { width: radiusOf(sheet) }),
  }
}
