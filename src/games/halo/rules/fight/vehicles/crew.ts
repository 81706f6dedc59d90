// Who works a vehicle (H185, H188).
import { carrierOf, occupantsOf, type SeatCounts } from '@/core/fight/seats'
import type { HaloFight, HaloFighter } from '@/games/halo/rules/fight/state'
import { inUse } from '@/games/halo/rules/items'
import { isVehicle } from '@/games/halo/rules/machines'
import { seats } from '@/games/halo/rules/pools'
import type { Sheet } from '@/games/halo/rules/sheet'

/** A driver, a gunner if there is a weapon and room for one, and passengers for the rest. */
export function seatsOf(sheet: Sheet): SeatCounts {
  const count = isVehicle(sheet) ? seats(sheet).value : 0
  const driver = Math.min(1, count)
  const gunner = Number(count > 1 && inUse(sheet, 'weapon').length > 0)
  return { driver, gunner, passenger: count - driver - gunner }
}

export const driverOf = (fight: HaloFight, { id }: HaloFighter): HaloFighter | undefined =>
  occupantsOf(fight, id, 'driver')[0]

/** Where there is no gunner's seat, the driver fires. */
export const gunnerOf = (fight: HaloFight, { id, sheet }: HaloFighter): HaloFighter | undefined =>
  occupantsOf(fight, id, seatsOf(sheet).gunner > 0 ? 'gunner' : 'driver')[0]

/** What moves when a figure does: the vehicle that it drives, or else itself. */
export const steeredBy = (fight: HaloFight, fighter: HaloFighter): HaloFighter =>
  (fighter.seat?.role === 'driver' && carrierOf(fight, fighter)) || fighter

/** Whose turn pays for a figure's move or ramming: a vehicle's driver, or else its own. */
export const moverOf = (fight: HaloFight, fighter: HaloFighter): HaloFighter =>
  (isVehicle(fighter.sheet) && driverOf(fight, fighter)) || fighter

/** A vehicle without its stock crew does nothing by itself. */
export const isInert = ({ sheet, status }: HaloFighter): boolean => !status.stockCrew && isVehicle(sheet)

/** A vehicle has a turn only while its stock crew holds the wheel or the gun. */
export function takesTurns(fight: HaloFight, fighter: HaloFighter): boolean {
  if (!isVehicle(fighter.sheet)) return true
  return fighter.status.stockCrew && !(driverOf(fight, fighter) && gunnerOf(fight, fighter))
}

/** Only those on foot are held in a melee (H187). */
export const isOnFoot = ({ sheet, seat }: HaloFighter): boolean => !seat && !isVehicle(sheet)

/** It made a full move in its last turn, or its vehicle did. */
export const isOnTheMove = (fight: HaloFight, fighter: HaloFighter): boolean =>
  [fighter, carrierOf(fight, fighter)].some((it) => it?.status.actions.includes('fullMove'))
