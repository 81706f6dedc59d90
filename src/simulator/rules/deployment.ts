import type { Fight, Fighter } from '@/core/fight/fight'
import { deployed } from '@/core/map/deploy'
import { geometryOf } from '@/core/map/placement'
import { ahead, centreOf, type Point } from '@/core/map/plane'

/** How far a side starts from the middle of the table, as a share of its size. */
const SPREAD = 0.3

/** Puts on the map whoever is not on it: beside their side, or else at its own end of the table. */
export function allDeployed<F extends Fight>(fight: F, radiusOf: (figure: Fighter) => number): F {
  const geometry = geometryOf(fight)
  if (!geometry) return fight
  const { width, height } = geometry.map
  const sides = fight.sides.filter(({ id }) => fight.fighters.some(({ sideId }) => sideId === id))
  return sides.reduce((placed, { id }, index) => {
    const own = placed.fighters.filter((it) => it.sideId === id && !it.seat)
    const [absent, places] = [own.filter(({ place }) => !place), own.flatMap(({ place }) => place ?? [])]
    const { x, y } = ahead({ x: 0, y: 0 }, 180 + (360 * index) / sides.length, SPREAD)
    const centre: Point =
      places.length > 0 ? centreOf(places) : { x: (0.5 + x) * width, y: (0.5 + y) * height }
    return absent.length > 0 ? deployed(placed, geometry, absent, centre, radiusOf) : placed
  }, fight)
}
