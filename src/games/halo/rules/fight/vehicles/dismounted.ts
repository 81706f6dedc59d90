import { carrierOf } from '@/core/fight/seats'
import type { HaloFight, HaloFighter } from '@/games/halo/rules/fight/state'
import { itemsOfKind } from '@/games/halo/rules/items'
import type { Rules } from '@/games/halo/rules/ruleset'
import { gunnerOf, isInert } from './crew'
import { armed, isMounted } from './mounted'
import { seatCover } from './shelter'

/**
 * The fight without seats, for the simulator, which knows none. Occupants keep their vehicle's cover, and a gunner
 * has its first weapon set up. A vehicle stays only if its stock crew fires it (H192).
 */
export function dismounted(fight: HaloFight, rules: Rules): HaloFight {
  function onFoot(fighter: HaloFighter): HaloFighter {
    const { status } = fighter
    if (isInert(fighter) || gunnerOf(fight, fighter))
      return { ...fighter, status: { ...status, withdrawn: 'fled' } }
    const vehicle = carrierOf(fight, fighter)
    if (!vehicle) return fighter
    const { sheet } = armed(fight, fighter.id)
    const installed =
      itemsOfKind(sheet, 'weapon').find((it) => isMounted(it) && it.entry.blastRadius === 0)?.uid ?? null
    return {
      ...fighter,
      sheet,
      seat: undefined,
      status: { ...status, installed, cover: seatCover(vehicle.sheet, rules).cover },
    }
  }
  return { ...fight, fighters: fight.fighters.map(onFoot) }
}
