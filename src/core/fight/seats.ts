// Who is aboard what, in any game. A game says which seats a vehicle has, and what taking one costs.
import { geometryOf, withPlace } from '@/core/map/placement'
import { ahead, distance, type Point } from '@/core/map/plane'
import { withFighter, type Fight, type Fighter } from './fight'
import { fighterOf, findFighter } from './fighters'
import type { Seat, SeatRole } from './seat'

type FighterIn<F extends Fight> = F['fighters'][number]
type RadiusOf<F extends Fight> = (fighter: FighterIn<F>) => number

/** How many seats of each kind a vehicle has. */
export type SeatCounts = Record<SeatRole, number>

/** In degrees from the vehicle's heading: its sides first, its front last. */
const EXITS = [-90, 90, 180, -135, 135, -45, 45, 0]
const EXIT_RINGS = 6

export function carrierOf<F extends Fight>(fight: F, { seat }: Fighter): FighterIn<F> | undefined {
  return seat && findFighter(fight, seat.vehicleId)
}

export function occupantsOf<F extends Fight>(fight: F, vehicleId: string, role?: SeatRole): FighterIn<F>[] {
  return fight.fighters.filter(
    ({ seat }) => seat?.vehicleId === vehicleId && seat.role === (role ?? seat.role),
  )
}

/** An occupant has no place of its own. */
export function seated<F extends Fight>(fight: F, id: string, seat: Seat): F {
  return withFighter<Fight>(fight, id, { seat, place: undefined }) as F
}

/** The nearest spot beside a vehicle that is clear of figures, and on its side of any wall. */
function spotBeside<F extends Fight>(
  fight: F,
  vehicle: FighterIn<F>,
  fighter: FighterIn<F>,
  radiusOf: RadiusOf<F>,
): Point | undefined {
  const [geometry, from] = [geometryOf(fight), vehicle.place]
  if (!geometry || !from) return undefined
  const radius = radiusOf(fighter)
  const isFree = (spot: Point): boolean =>
    geometry.canStand(spot, radius) &&
    !geometry.wallBetween(from, spot) &&
    fight.fighters.every((it) => !it.place || distance(it.place, spot) >= radiusOf(it) + radius)
  return Array.from({ length: EXIT_RINGS }, (_, ring) => radiusOf(vehicle) + radius * (2 * ring + 1.5))
    .flatMap((length) => EXITS.map((angle) => ahead(from, from.facing + angle, length)))
    .find(isFree)
}

/** Puts an occupant down beside its vehicle, or on the very spot where there is no room. */
export function unseated<F extends Fight>(fight: F, id: string, radiusOf: RadiusOf<F>): F {
  const fighter = fighterOf(fight, id)
  const vehicle = carrierOf(fight, fighter)
  const out = withFighter<Fight>(fight, id, { seat: undefined }) as F
  if (!vehicle?.place) return out
  const spot = spotBeside(fight, vehicle, fighter, radiusOf)
  return withPlace(out, id, { ...vehicle.place, ...spot })
}

/** Puts all of a vehicle's occupants down around it. */
export function emptied<F extends Fight>(fight: F, vehicleId: string, radiusOf: RadiusOf<F>): F {
  return occupantsOf(fight, vehicleId).reduce((left, { id }) => unseated(left, id, radiusOf), fight)
}

/** Frees whoever sits in a vehicle that is not among these figures. Nothing then says where they stand. */
export function withoutLostSeats<Figure extends Fighter>(figures: Figure[]): Figure[] {
  const isLost = ({ seat }: Fighter): boolean => !!seat && !figures.some(({ id }) => id === seat.vehicleId)
  return figures.map((it) => (isLost(it) ? { ...it, seat: undefined, place: undefined } : it))
}
