import { maxBy } from 'es-toolkit/array'
import { msg, type Label } from '@/core/i18n/message'
import { featureName } from '@/core/map/feature-name'
import type { Geometry } from '@/core/map/geometry'
import type { Feature } from '@/core/map/map'
import { geometryOf } from '@/core/map/placement'
import { distance, distanceToSegment, toTenth } from '@/core/map/plane'
import { COVERS, MATERIALS, type Cover, type Shelter } from '@/games/skirmish/rules/fight/charts'
import { isVehicle } from '@/games/skirmish/rules/fight/figures'
import type { SkirmishFight, SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import { around, baseOf, enemiesOf, type Disc } from './measure'
import { MATERIAL_OF } from './sizes'

/** The sheet's heights, in metres. A total obstacle hides. */
const HEIGHTS: Record<Cover, number> = { none: 0, low: 1, medium: 1.5, high: 2.5, invisible: 4.5 }

export interface Obstacle extends Shelter {
  why: Label
}

export const IN_THE_OPEN: Obstacle = { cover: 'none', material: null, why: msg('skirmish.cover.none') }

export const isAtLeast = (cover: Cover, least: Cover): boolean => HEIGHTS[cover] >= HEIGHTS[least]

/** What a line of cover, a fence or a window is to whoever stands behind it. */
export function obstacleOf(feature: Feature): Obstacle | null {
  const name = featureName(feature)
  if (feature.kind === 'wall' && !feature.blocksSight)
    return { cover: 'low', material: null, why: msg('skirmish.map.behind', { name }) }
  if (feature.kind !== 'cover' || feature.height < HEIGHTS.low) return null
  return {
    cover: COVERS.findLast((it) => feature.height >= HEIGHTS[it]) ?? 'low',
    material: MATERIALS.find((it) => it === feature.material) ?? MATERIAL_OF[feature.strength],
    why: msg('skirmish.map.behindHeight', { name, height: feature.height }),
  }
}

export function isInSight(fight: SkirmishFight, a: Disc, b: Disc): boolean {
  const geometry = geometryOf(fight)
  return (
    !!geometry?.canSee(a, b) &&
    geometry.crossings(a, b).every(({ feature }) => obstacleOf(feature)?.cover !== 'invisible')
  )
}

function vehiclesBetween(fight: SkirmishFight, from: Disc, to: Disc): Obstacle[] {
  const vehicles = fight.fighters.filter((it) => isVehicle(it) && it.status.withdrawn !== 'fled')
  return around(fight, to, vehicles)
    .filter(
      ({ base }) =>
        Math.max(distance(base, from), distance(base, to)) < distance(from, to) &&
        distanceToSegment(base, from, to) <= base.radius / 2,
    )
    .map(({ fighter }) => ({
      cover: 'high',
      material: 'steel',
      why: msg('skirmish.map.behind', { name: fighter.hidden ? msg('map.feature.cover') : fighter.name }),
    }))
}

/** A low or medium obstacle protects only those close behind it. So does a high one, against a shot from above. */
function linesBetween(geometry: Geometry, from: Disc, to: Disc, { tables }: Rules): Obstacle[] {
  const tall = geometry.levelAt(from) > geometry.levelAt(to) ? 'invisible' : 'high'
  return geometry.crossings(to, from).flatMap(({ feature, share }) => {
    const obstacle = obstacleOf(feature)
    const isNear = toTenth(share * distance(from, to) - to.radius) <= tables['map.coverDistance'].value
    return obstacle && (isNear || isAtLeast(obstacle.cover, tall)) ? obstacle : []
  })
}

/** The highest thing between a base and whatever comes from a point; of two as high, the stronger. */
export function obstacleBetween(fight: SkirmishFight, from: Disc, to: Disc, rules: Rules): Obstacle {
  const geometry = geometryOf(fight)
  if (!geometry) return IN_THE_OPEN
  const screen = geometry.screenBetween(from, to)
  if (screen) {
    const material = screen.kind === 'ground' ? null : screen.kind === 'level' ? 'earthBank' : 'brickWall'
    return { cover: 'invisible', material, why: msg('skirmish.map.behind', { name: featureName(screen) }) }
  }
  const found = [...linesBetween(geometry, from, to, rules), ...vehiclesBetween(fight, from, to)]
  const ground = geometry.groundAt(to)
  if (ground?.strength) {
    const why = msg('skirmish.map.within', { name: featureName(ground) })
    found.push({ cover: 'medium', material: MATERIAL_OF[ground.strength], why })
  }
  const worth = ({ cover, material }: Obstacle): number =>
    COVERS.indexOf(cover) * 100 + (material ? rules.tables[`material.${material}`].value : 0)
  return maxBy(found, worth) ?? IN_THE_OPEN
}

/** A figure's cover: on the map, against the nearest enemy. */
export function usualCover(fight: SkirmishFight, fighter: SkirmishFighter, rules: Rules): Cover {
  const own = baseOf(fight, fighter)
  const [nearest] = own ? around(fight, own, enemiesOf(fight, fighter)) : []
  return own && nearest ? obstacleBetween(fight, nearest.base, own, rules).cover : fighter.status.cover
}

export function describeObstacle({ cover, material, why }: Obstacle): Label {
  if (cover === 'none') return why
  const details = material ? [why, msg(`skirmish.table.material.${material}`)] : [why]
  return msg('skirmish.map.because', { fact: msg(`skirmish.cover.${cover}`), why: details })
}
