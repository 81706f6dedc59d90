import { fighterOf } from '@/core/fight/fighters'
import { msg, type Label } from '@/core/i18n/message'
import { featureName } from '@/core/map/feature-name'
import type { Place } from '@/core/map/in-play'
import { geometryOf, placeOf } from '@/core/map/placement'
import { distance, isInArc, toTenth, type Point } from '@/core/map/plane'
import {
  isBlast,
  isMelee,
  weaponOf,
  type Circumstance,
  type DeclaredAttack,
  type Reasons,
} from '@/games/halo/rules/fight/attack/attack'
import { isMove } from '@/games/halo/rules/fight/budget'
import type { HaloFight, HaloFighter } from '@/games/halo/rules/fight/state'
import { isVehicle } from '@/games/halo/rules/machines'
import type { Rules } from '@/games/halo/rules/ruleset'
import { contactUnmet } from './contact'
import { radiusOf } from './sizes'
import { moverOf } from '@/games/halo/rules/fight/vehicles/crew'
import { armed } from '@/games/halo/rules/fight/vehicles/mounted'

/** I.5.1. */
export const FIXED_ARC = 180

/** What the map says of an attack, in the terms that the GM would otherwise tick. */
export interface LineOfFire {
  from: Place
  to: Point
  metres: number
  /** It is aimed at the ground, and at no figure. */
  atGround: boolean
  circumstances: Circumstance[]
  /** Under a sniper rifle's minimum range. */
  tooClose: boolean
  reasons: Reasons
}

/** It ran into this melee, and has not struck yet (H175). */
function isCharging({ flow }: HaloFight, { id, status }: HaloFighter): boolean {
  return flow.current.includes(id) && status.speed === 'fast' && isMove(status.actions.at(-1))
}

/** A fixed weapon keeps the arc chosen when it was set up, and a vehicle its heading. */
export const turnsToAim = ({ sheet, status }: HaloFighter): boolean =>
  status.installed === null && !isVehicle(sheet)

/** Null unless both figures are on the map. */
export function lineOfFire(fight: HaloFight, order: DeclaredAttack, rules: Rules): LineOfFire | null {
  if (!fight.map) return null
  const [attacker, target] = [armed(fight, order.attackerId), fighterOf(fight, order.targetId)]
  const [from, stands] = [placeOf(fight, attacker), placeOf(fight, target)]
  if (!from || !stands) return null
  const weapon = weaponOf(attacker.sheet, order)
  const to = (isBlast(weapon) && order.point) || stands
  const metres = toTenth(distance(from, to))
  const { range = 0, minimumRange = 0 } = isMelee(weapon) ? {} : (weapon?.entry ?? {})
  const shortRange = (range * rules.tables['map.longRange'].value) / 100

  const circumstances: Circumstance[] = []
  if (range > 0 && metres > shortRange) circumstances.push('longRange')
  const isBehind = metres > 0 && isInArc(stands, stands.facing + 180, rules.tables['map.rearArc'].value, from)
  if (isBehind && !isBlast(weapon) && !target.seat) circumstances.push('fromBehind')
  if (isMelee(weapon) && isCharging(fight, moverOf(fight, attacker))) circumstances.push('charge')
  const tooClose = metres < minimumRange
  return {
    ...{ from, to, metres, circumstances, tooClose },
    atGround: to !== stands && distance(to, stands) > radiusOf(target.sheet),
    reasons: {
      ...(circumstances.includes('longRange') && {
        longRange: msg('halo.map.beyond', { metres, limit: shortRange }),
      }),
      ...(circumstances.includes('fromBehind') && { fromBehind: msg('halo.map.inRearArc') }),
      ...(circumstances.includes('charge') && { charge: msg('halo.map.ranIn') }),
      ...(tooClose && { tooClose: msg('map.length.metre', { length: metres }) }),
    },
  }
}

/** Why a weapon cannot reach a point from where its bearer stands: sight, range and a fixed weapon's arc (H171). */
export function aimUnmet(
  fight: HaloFight,
  attacker: HaloFighter,
  way: Pick<DeclaredAttack, 'weaponUid'>,
  to: Point,
): Label[] {
  const [from, weapon] = [placeOf(fight, attacker), weaponOf(attacker.sheet, way)]
  if (!from || !weapon) return []
  const { range } = weapon.entry
  const metres = toTenth(distance(from, to))
  const screen = geometryOf(fight)?.screenBetween(from, to)
  const isOutsideArc = attacker.status.installed === weapon.uid && !isInArc(from, from.facing, FIXED_ARC, to)
  return [
    ...(screen ? [msg('halo.map.noSight', { name: featureName(screen) })] : []),
    ...(range > 0 && metres > range ? [msg('halo.map.outOfRange', { metres, range })] : []),
    ...(isOutsideArc ? [msg('halo.map.outsideArc')] : []),
  ]
}

/** What the map has against an attack. */
export function positionUnmet(fight: HaloFight, order: DeclaredAttack, rules: Rules): Label[] {
  const line = lineOfFire(fight, order, rules)
  if (!line) return []
  const attacker = armed(fight, order.attackerId)
  return isMelee(weaponOf(attacker.sheet, order))
    ? contactUnmet(fight, attacker, fighterOf(fight, order.targetId), rules)
    : aimUnmet(fight, attacker, order, line.to)
}
