// Where the figures of a fight stand. It imports no geometry, which loads only with a map.
import { withFighter, type Fight, type Fighter } from '@/core/fight/fight'
import { findFighter } from '@/core/fight/fighters'
import type { Geometry } from './geometry'
import type { MapInPlay, Place } from './in-play'
import { bearing, distance, tidy, wrapAngle, type Point } from './plane'

/** A symbol follows a fight through every rule that copies it, and is in nothing stored, sent or compared. */
const SURVEY = Symbol('survey')
type Survey = (toggledDoors: readonly string[]) => Geometry
type Surveyed = Fight & { [SURVEY]?: Survey }

/** The fight with its map's geometry at hand for the rules. Without it, it plays as if it had no map. */
export const withGeometry = <F extends Fight>(fight: F, survey: Survey): F => ({ ...fight, [SURVEY]: survey })

export function withoutGeometry<F extends Fight>(fight: F): F {
  const plain: F & Surveyed = { ...fight }
  Reflect.deleteProperty(plain, SURVEY)
  return plain
}

export function geometryOf(fight: Surveyed): Geometry | null {
  return (fight.map && fight[SURVEY]?.(fight.map.toggledDoors)) ?? null
}

/** Null for a figure that is not on the map, or a fight without one. Whoever is aboard a vehicle is where it is. */
export function placeOf(fight: Surveyed, { place, seat }: Fighter): Place | null {
  if (!fight.map || !fight[SURVEY]) return null
  return (seat ? (findFighter(fight, seat.vehicleId)?.place ?? null) : place) ?? null
}

/** Undefined takes the figure off the map. */
export function withPlace<F extends Fight>(fight: F, id: string, place: Place | undefined): F {
  const stored = place && { ...place, ...tidy(place), facing: wrapAngle(Math.round(place.facing)) }
  return withFighter<Fight>(fight, id, { place: stored }) as F
}

/** A figure at the end of a path, looking the way that it came. */
export function movedAlong<F extends Fight>(fight: F, id: string, path: readonly Point[]): F {
  const end = path.at(-1)
  const before = end && path.findLast((it) => distance(it, end) > 0)
  return end && before ? withPlace(fight, id, { x: end.x, y: end.y, facing: bearing(before, end) }) : fight
}

export function turnedTo<F extends Fight>(fight: F, id: string, point: Point): F {
  const place = findFighter(fight, id)?.place
  const turns = place && distance(place, point) > 0
  return turns ? withPlace(fight, id, { ...place, facing: bearing(place, point) }) : fight
}

export const newMapInPlay = (id: string): MapInPlay => ({ id, toggledDoors: [], shared: false, revealed: [] })

export function withMapInPlay<F extends Fight>(fight: F, changes: Partial<MapInPlay>): F {
  return fight.map ? { ...fight, map: { ...fight.map, ...changes } } : fight
}

export function toggleDoor<F extends Fight>(fight: F, id: string): F {
  const doors = fight.map?.toggledDoors ?? []
  return withMapInPlay(fight, {
    toggledDoors: doors.includes(id) ? doors.filter((it) => it !== id) : [...doors, id],
  })
}

/** Puts a fight on another map, or on none. Nobody is on it yet, and the players do not see it. */
export function onAnotherMap<F extends Fight>(fight: F, id: string | null): F {
  const lifted = (figures: Fighter[]): Fighter[] =>
    figures.map((it) => (it.place ? { ...it, place: undefined } : it))
  return {
    ...withoutGeometry(fight),
    map: id === null ? undefined : newMapInPlay(id),
    fighters: lifted(fight.fighters),
    opening: lifted(fight.opening),
  }
}
