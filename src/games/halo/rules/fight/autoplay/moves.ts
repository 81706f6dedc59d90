import { geometryOf, placeOf } from '@/core/map/placement'
import { distance, type Point } from '@/core/map/plane'
import type { Pace, Stride } from '@/echo/rules/autoplay/game'
import { isFighting } from '@/games/halo/rules/fight/figures'
import { costsFor } from '@/games/halo/rules/fight/map/costs'
import { routeTo } from '@/games/halo/rules/fight/map/route'
import { BODY_RADIUS, radiusOf } from '@/games/halo/rules/fight/map/sizes'
import { EXTENTS, moveUnmet, reach } from '@/games/halo/rules/fight/moves'
import type { HaloFight, HaloFighter } from '@/games/halo/rules/fight/state'
import { moverOf, steeredBy } from '@/games/halo/rules/fight/vehicles/crew'
import { isVehicle } from '@/games/halo/rules/machines'
import type { Rules } from '@/games/halo/rules/ruleset'
import { SPEEDS } from '@/games/halo/rules/vocabulary'

/** The longest move that its turn still allows. A walk is at normal speed at most. */
export function reachAt(fight: HaloFight, fighter: HaloFighter, pace: Pace, rules: Rules): number {
  const mover = steeredBy(fight, fighter)
  if (moverOf(fight, mover).id !== fighter.id) return 0
  for (const extent of EXTENTS.toReversed())
    for (const speed of SPEEDS.toReversed())
      if (
        (pace !== 'walk' || speed !== 'fast') &&
        moveUnmet(fight, mover.id, extent, speed, rules).length === 0
      )
        return reach(mover, extent, speed, rules).value
  return 0
}

export function wayTo(
  fight: HaloFight,
  fighter: HaloFighter,
  goal: Point,
  pace: Pace,
  rules: Rules,
): Point[] {
  const mover = steeredBy(fight, fighter)
  const [geometry, from] = [geometryOf(fight), placeOf(fight, mover)]
  if (!geometry || !from) return []
  const paths = geometry.paths(costsFor(mover.sheet, rules))
  return paths.stopsAlong(
    paths.cheapest(from, goal)?.points ?? [from, goal],
    reachAt(fight, fighter, pace, rules),
    BODY_RADIUS,
  )
}

/** The rules let figures overlap, but one that plays itself keeps clear of the others, and of walls. */
export function strideTo(
  fight: HaloFight,
  fighter: HaloFighter,
  to: Point,
  pace: Pace,
  rules: Rules,
): Stride<HaloFight> | null {
  const mover = steeredBy(fight, fighter)
  const radius = radiusOf(mover.sheet)
  const isTaken = fight.fighters.some(
    (it) =>
      it.id !== mover.id &&
      it.place &&
      !it.seat &&
      !it.hidden &&
      distance(it.place, to) < radius + radiusOf(it.sheet) &&
      (isFighting(it, rules) || isVehicle(it.sheet)),
  )
  if (isTaken || !geometryOf(fight)?.canStand(to, radius / 2)) return null
  const route = routeTo(fight, mover.id, to, rules, pace === 'charge' ? 'fast' : null)
  // The least move that covers a walk may be half a run.
  return pace === 'walk' && route?.speed === 'fast' ? routeTo(fight, mover.id, to, rules, 'medium') : route
}
