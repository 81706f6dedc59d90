// Where an explosion is, and whom it reaches. A fight keeps one point: that of the first shell waiting.
import { sameData } from '@/core/data/hash'
import { findFighter } from '@/core/fight/fighters'
import { geometryOf, withMapInPlay } from '@/core/map/placement'
import { ahead, bearing, tidy, type Point } from '@/core/map/plane'
import { EXPLOSION_REACH } from '@/games/skirmish/rules/fight/charts'
import { isFighting, isGone, isUnderArmor, isVehicle } from '@/games/skirmish/rules/fight/figures'
import type { Blast, Deviation, SkirmishFight, SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import type { Facing } from '@/games/skirmish/rules/vocabulary'
import { faceTowards } from './faces'
import { around, baseOf, gapBetween, type Disc, type Neighbour } from './measure'
import { obstacleBetween, type Obstacle } from './obstacles'

/** The vehicle whose own explosion this is. */
export function wreckOf(fight: SkirmishFight, { struckId, name }: Blast): SkirmishFighter | undefined {
  const struck = findFighter(fight, struckId)
  return struck?.sheet.state.destroyed && sameData(struck.name, name) ? struck : undefined
}

export const isShellWaiting = (fight: SkirmishFight): boolean =>
  fight.flow.blasts.some((it) => !wreckOf(fight, it))

/** Null forgets the last point. The players see it only if they see all of `fighterIds`. */
export function withImpact(
  fight: SkirmishFight,
  at: Point | null,
  radius = 0,
  fighterIds: string[] = [],
): SkirmishFight {
  return withMapInPlay(fight, { blast: at ? { ...tidy(at), radius, fighterIds } : undefined })
}

/** Of the first explosion waiting. A vehicle's is measured from its hull. */
export function impactOf(fight: SkirmishFight): Disc | null {
  const [blast] = fight.flow.blasts
  if (!blast || !geometryOf(fight)) return null
  const wreck = wreckOf(fight, blast)
  const at = fight.map?.blast
  return wreck ? baseOf(fight, wreck) : at ? { x: at.x, y: at.y, radius: 0 } : null
}

/** Left, right, long and short are the shooter's. A wall stops what does not fall from the sky. */
export function landingOf(
  fight: SkirmishFight,
  from: Point,
  aim: Point,
  { lateral, depth, step }: Deviation,
  lobbed: boolean,
): Point {
  const [geometry, way] = [geometryOf(fight), bearing(from, aim)]
  const at = ahead(ahead(aim, way, depth * step), way + 90, lateral * step)
  return !lobbed && geometry?.wallBetween(aim, at) ? geometry.stopOnTheWay(aim, at) : at
}

/** Who is within a radius of a burst, with no wall and no armour around them. */
export function caughtAround(fight: SkirmishFight, impact: Disc, radius: number): Neighbour[] {
  const exposed = fight.fighters.filter(
    (it) => !isGone(it) && it.status.withdrawn !== 'fled' && !isUnderArmor(fight, it),
  )
  return around(fight, impact, exposed).filter(
    ({ base, gap }) => gap <= radius && !geometryOf(fight)?.wallBetween(impact, base),
  )
}

/** Whom the first explosion waiting reaches, besides the figure that it struck. */
export function caughtIds(fight: SkirmishFight): string[] {
  const [impact, [blast]] = [impactOf(fight), fight.flow.blasts]
  const caught = impact && blast ? caughtAround(fight, impact, blast.radius) : []
  return caught.map(({ fighter }) => fighter.id).filter((id) => id !== blast?.struckId)
}

/** Those on whose morale it weighs, walls or not. */
export function shakenIds(fight: SkirmishFight): string[] {
  const impact = impactOf(fight)
  const near = impact ? around(fight, impact, fight.fighters.filter(isFighting)) : []
  return near.filter(({ gap }) => gap <= EXPLOSION_REACH).map(({ fighter }) => fighter.id)
}

export interface Exposure {
  distance: number
  facing: Facing
  shelter: Obstacle
}

/** How a figure stands to the first explosion waiting. Null if either is not on the map. */
export function exposureOf(fight: SkirmishFight, fighter: SkirmishFighter, rules: Rules): Exposure | null {
  const [impact, base] = [impactOf(fight), baseOf(fight, fighter)]
  if (!impact || !base) return null
  return {
    distance: gapBetween(impact, base),
    facing: isVehicle(fighter) ? faceTowards(fighter, base, impact, 'hull', rules).facing : 'front',
    shelter: obstacleBetween(fight, impact, base, rules),
  }
}
