// The tape measure. Distances are from the edge of one base to the edge of the other.
import { areEnemies, fighterOf } from '@/core/fight/fighters'
import type { Place } from '@/core/map/in-play'
import { geometryOf, placeOf } from '@/core/map/placement'
import { bearing, distance, toTenth, wrapAngle, type Point } from '@/core/map/plane'
import { isFighting, setContact } from '@/games/skirmish/rules/fight/figures'
import type { SkirmishFight, SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import { radiusOf } from './sizes'

/** Bases this close touch. */
export const CONTACT = 0.5

/** A figure's base, or with no radius a point of the ground. */
export interface Disc extends Point {
  radius: number
  level?: number
}
export type Base = Disc & Place

/** Null for a figure that is not on the map. A passenger has its vehicle's. */
export function baseOf(fight: SkirmishFight, fighter: SkirmishFighter): Base | null {
  const place = placeOf(fight, fighter)
  const { sheet } = place && fighter.seat ? fighterOf(fight, fighter.seat.vehicleId) : fighter
  return (
    place && { x: place.x, y: place.y, facing: place.facing, level: place.level, radius: radiusOf(sheet) }
  )
}

export const gapBetween = (a: Disc, b: Disc): number =>
  toTenth(Math.max(0, distance(a, b) - a.radius - b.radius))

/** The turn that would face a point, clockwise, from −180 to 180 degrees. */
export const turnTowards = (from: Point, facing: number, point: Point): number =>
  toTenth(wrapAngle(bearing(from, point) - facing + 180) - 180)

export interface Neighbour {
  fighter: SkirmishFighter
  base: Base
  gap: number
}

/** Those of the figures that are on the map, the nearest first. */
export function around(fight: SkirmishFight, from: Disc, figures: readonly SkirmishFighter[]): Neighbour[] {
  return figures
    .flatMap((fighter) => {
      const base = baseOf(fight, fighter)
      return base ? { fighter, base, gap: gapBetween(from, base) } : []
    })
    .sort((a, b) => a.gap - b.gap)
}

export const enemiesOf = (fight: SkirmishFight, fighter: SkirmishFighter): SkirmishFighter[] =>
  fight.fighters.filter((it) => isFighting(it) && areEnemies(fight, fighter, it))

export const areTouching = (fight: SkirmishFight, a: Disc, b: Disc): boolean =>
  gapBetween(a, b) <= CONTACT && !geometryOf(fight)?.wallBetween(a, b)

/** Marks a figure as in contact with the enemies that its base touches, and with no other that is on the map. */
export function withContacts(fight: SkirmishFight, id: string): SkirmishFight {
  const fighter = fighterOf(fight, id)
  const own = baseOf(fight, fighter)
  if (!own || fighter.seat) return fight
  const enemies = fight.fighters.filter((it) => !it.seat && areEnemies(fight, fighter, it))
  return around(fight, own, enemies).reduce(
    (next, { fighter: other, base }) => setContact(next, id, other.id, areTouching(fight, own, base)),
    fight,
  )
}
