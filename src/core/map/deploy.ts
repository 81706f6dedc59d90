import type { Fight, Fighter } from '@/core/fight/fight'
import { areEnemies } from '@/core/fight/fighters'
import type { Geometry } from './geometry'
import { standingPoint } from './grid'
import { placeOf, withPlace } from './placement'
import { ahead, bearing, centreOf, distance, type Point } from './plane'

type RadiusOf = (fighter: Fighter) => number

/** From one figure to the next, in radii of the smallest: room to read their tokens. */
const SPACING = 6
const MOST_RINGS = 40

/** Rings of spots around a point, the nearest first. */
function* spotsAround(centre: Point, spacing: number): Generator<Point> {
  yield centre
  for (let ring = 1; ring <= MOST_RINGS; ring++)
    for (let at = 0; at < ring * 6; at++) yield ahead(centre, 90 + (at * 60) / ring, ring * spacing)
}

/** Those whom deploying a side would place: any that are not on the map yet, or else all. Occupants follow. */
export function awaitingDeployment(fight: Fight, sideId: string): Fighter[] {
  const side = fight.fighters.filter((it) => it.sideId === sideId && !it.seat)
  const absent = side.filter(({ place }) => !place)
  return absent.length > 0 ? absent : side
}

/**
 * Places figures around a point, clear of walls and of each other, and facing their enemies. They stay on the
 * point's side of any wall while there is room. One for whom there is none stays where it was.
 */
export function deployed<F extends Fight>(
  fight: F,
  geometry: Geometry,
  figures: readonly Fighter[],
  centre: Point,
  radiusOf: RadiusOf,
): F {
  const { grid, width, height } = geometry.map
  const others = fight.fighters.flatMap((fighter) => {
    const place = figures.includes(fighter) || fighter.seat ? null : placeOf(fight, fighter)
    return place ? { fighter, place, radius: radiusOf(fighter) } : []
  })
  const enemies = others.filter(({ fighter }) => figures[0] && areEnemies(fight, figures[0], fighter))
  const watched =
    enemies.length > 0 ? centreOf(enemies.map((it) => it.place)) : { x: width / 2, y: height / 2 }
  const spacing = grid.kind === 'hex' ? grid.size : SPACING * Math.min(...figures.map(radiusOf))
  const spots = [...spotsAround(centre, spacing)].map((it) => standingPoint(it, grid))
  const near = spots.slice(0, 20 + figures.length * 8).filter((it) => !geometry.wallBetween(centre, it))
  const taken = others.map(({ place, radius }) => ({ at: place as Point, radius }))

  return figures.reduce((placed, fighter) => {
    const radius = radiusOf(fighter)
    const isFree = (spot: Point): boolean =>
      taken.every((it) => distance(it.at, spot) >= it.radius + radius) && geometry.canStand(spot, radius / 2)
    const at = near.find(isFree) ?? spots.find(isFree)
    if (!at) return placed
    taken.push({ at, radius })
    const facing = bearing(centre, watched)
    return withPlace(placed, fighter.id, {
      ...at,
      facing: grid.kind === 'hex' ? Math.round(facing / 60) * 60 : facing,
    })
  }, fight)
}
