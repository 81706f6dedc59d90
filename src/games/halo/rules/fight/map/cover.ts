import { minBy } from 'es-toolkit/array'
import type { Source } from '@/core/explain/source'
import { msg, type Label } from '@/core/i18n/message'
import { featureName } from '@/core/map/feature-name'
import type { Geometry } from '@/core/map/geometry'
import type { Strength } from '@/core/map/map'
import { geometryOf, onAnotherMap, placeOf } from '@/core/map/placement'
import { ahead, bearing, distance, distanceToSegment, type Point } from '@/core/map/plane'
import { enemiesOf } from '@/games/halo/rules/fight/figures'
import type { HaloFight, HaloFighter } from '@/games/halo/rules/fight/state'
import { isVehicle } from '@/games/halo/rules/machines'
import type { Cover } from '@/games/halo/rules/play/blow'
import type { Rules } from '@/games/halo/rules/ruleset'
import { BODY_RADIUS, coverOfStrength, radiusOf } from './sizes'

export interface Covered {
  cover: Cover
  coverReason?: Label
  coverSource?: Source
}

interface Shelter {
  strength: Strength | 0
  reason: Label
}

/** The book's own examples: a wire fence, a stone wall, a military vehicle (I.3.1). */
const STRENGTH_OF = { fence: 1, corner: 4, vehicle: 5 } as const

/** A wall close by hides one of the figure's sides, though not its middle. */
function isAtCorner(geometry: Geometry, from: Point, to: Point, radius: number, near: number): boolean {
  return [-90, 90].some((turn) => {
    const flank = ahead(to, bearing(from, to) + turn, radius)
    const wall = geometry.wallBetween(flank, from)
    if (!wall || wall.share * distance(flank, from) > near) return false
    return !geometry.canSee(from, flank) && !geometry.wallBetween(to, flank) && geometry.canSee(from, to)
  })
}

function vehiclesBetween(fight: HaloFight, from: Point, to: Point, near: number): HaloFighter[] {
  return fight.fighters.filter(({ place, sheet, status }) => {
    if (!place || !isVehicle(sheet) || status.withdrawn === 'fled') return false
    const radius = radiusOf(sheet)
    const [toTarget, toShooter] = [distance(place, to), distance(place, from)]
    const isBetween = Math.min(toTarget, toShooter) > 0 && Math.max(toTarget, toShooter) < distance(from, to)
    return isBetween && toTarget <= near + radius && distanceToSegment(place, from, to) <= radius / 2
  })
}

/** What protects a figure against whatever comes from a point (I.3.1, H172). Null if it is not on the map. */
export function coverFrom(
  fight: HaloFight,
  from: Point & { level?: number },
  target: HaloFighter,
  rules: Rules,
): Covered | null {
  const [geometry, to] = [geometryOf(fight), placeOf(fight, target)]
  if (!geometry || !to) return null
  const radius = radiusOf(target.sheet)
  const near = rules.tables['map.coverDistance'].value + radius - BODY_RADIUS
  const isFromAbove = geometry.levelAt(from) > geometry.levelAt(to)
  const behind = (strength: Strength, name: Label): Shelter =>
    isFromAbove
      ? { strength: (strength - 1) as Strength | 0, reason: msg('halo.map.behindFromAbove', { name }) }
      : { strength, reason: msg('halo.map.behind', { name }) }

  const shelters: Shelter[] = vehiclesBetween(fight, from, to, near).map((it) =>
    behind(STRENGTH_OF.vehicle, it.hidden ? msg('map.feature.cover') : it.name || msg('halo.map.vehicle')),
  )
  for (const { feature, share } of geometry.crossings(to, from)) {
    if (share * distance(from, to) > near + 1e-9) break
    if (feature.kind === 'cover') shelters.push(behind(feature.strength, featureName(feature)))
    if (feature.kind === 'wall' && !feature.blocksSight)
      shelters.push(behind(STRENGTH_OF.fence, featureName(feature)))
  }
  const ground = geometry.groundAt(to)
  if (ground)
    shelters.push({
      strength: ground.strength,
      reason: msg('halo.map.within', { name: featureName(ground) }),
    })
  if (isAtCorner(geometry, from, to, radius, near))
    shelters.push({ strength: STRENGTH_OF.corner, reason: msg('halo.map.atCorner') })

  const best = shelters.sort((a, b) => b.strength - a.strength)[0]
  return best?.strength ? { cover: coverOfStrength(best.strength), coverReason: best.reason } : { cover: 0 }
}

/** On the map, against the nearest enemy that sees the figure, or else the nearest (H172). */
export function usualCover(fight: HaloFight, fighter: HaloFighter, rules: Rules): Cover {
  const own = placeOf(fight, fighter)
  if (!own) return fighter.status.cover
  const enemies = enemiesOf(fight, fighter, rules).flatMap((it) => placeOf(fight, it) ?? [])
  const watching = enemies.filter((it) => geometryOf(fight)?.canSee(it, own))
  const from = minBy(watching.length > 0 ? watching : enemies, (it) => distance(it, own)) ?? own
  return coverFrom(fight, from, fighter, rules)?.cover ?? 0
}

/** The fight without its map, each figure keeping the cover that it has where it stands. */
export function offTheMap(fight: HaloFight, rules: Rules): HaloFight {
  if (!fight.map) return fight
  const fighters = fight.fighters.map((it) => ({
    ...it,
    status: { ...it.status, cover: usualCover(fight, it, rules) },
  }))
  return onAnotherMap({ ...fight, fighters }, null)
}
