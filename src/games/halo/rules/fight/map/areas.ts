// Attacks that cover ground: blasts (H176, H177) and suppression (H178).
import { event, type RuleEvent } from '@/core/dice/log'
import { die, type Step } from '@/core/dice/step'
import { areEnemies } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import { geometryOf, placeOf } from '@/core/map/placement'
import { ahead, distance, tidy, toTenth, type Point } from '@/core/map/plane'
import { weaponOf, type Attack, type DeclaredAttack } from '@/games/halo/rules/fight/attack/attack'
import { isFighting } from '@/games/halo/rules/fight/figures'
import type { HaloFight, HaloFighter } from '@/games/halo/rules/fight/state'
import type { Rules } from '@/games/halo/rules/ruleset'
import { lineOfFire } from './line-of-fire'
import { BODY_RADIUS, radiusOf } from './sizes'
import { armed } from '@/games/halo/rules/fight/vehicles/mounted'

const DIRECTIONS = 8

/** The figures within a radius of a point that no wall shields, the nearest first. */
export function caughtAt(fight: HaloFight, point: Point, radius: number): HaloFighter[] {
  const caught = fight.fighters.flatMap((fighter) => {
    const place = placeOf(fight, fighter)
    if (!place || fighter.sheet.state.dead || fighter.status.withdrawn === 'fled') return []
    const metres = toTenth(distance(point, place))
    const isWithin = metres <= radius + radiusOf(fighter.sheet) - BODY_RADIUS
    return isWithin && !geometryOf(fight)?.wallBetween(point, place) ? { fighter, metres } : []
  })
  return caught.sort((a, b) => a.metres - b.metres).map(({ fighter }) => fighter)
}

/** The radius of the ground that an attack covers; 0 for one at a single figure. */
export function spreadOf({ sheet }: HaloFighter, way: Attack, rules: Rules): number {
  const blast = weaponOf(sheet, way)?.entry.blastRadius ?? 0
  return blast === 0 && way.mode === 'suppression' ? rules.tables['map.suppression'].value : blast
}

/** Whom the map puts in an attack's area, besides its target. Suppression needs sight of each. */
export function bystandersOnMap(fight: HaloFight, order: DeclaredAttack, rules: Rules): string[] {
  const attacker = armed(fight, order.attackerId)
  const radius = spreadOf(attacker, order, rules)
  const line = radius > 0 && lineOfFire(fight, order, rules)
  if (!line) return []
  const bursts = (weaponOf(attacker.sheet, order)?.entry.blastRadius ?? 0) > 0
  const isUnderFire = (it: HaloFighter): boolean =>
    it.id !== attacker.id && (geometryOf(fight)?.canSee(line.from, placeOf(fight, it) ?? line.to) ?? false)
  return caughtAt(fight, line.to, radius).flatMap((it) =>
    it.id !== order.targetId && (bursts || isUnderFire(it)) ? it.id : [],
  )
}

/** The target of a blast aimed at a point: whoever stands on it, or else the nearest that it catches, enemies first and the attacker last. */
export function markAt(
  fight: HaloFight,
  attacker: HaloFighter,
  way: Attack,
  point: Point,
  rules: Rules,
): HaloFighter | undefined {
  const all = caughtAt(fight, point, spreadOf(attacker, way, rules))
  const caught = all.filter(({ id }) => id !== attacker.id)
  const able = caught.filter((it) => isFighting(it, rules))
  const isOnPoint = (it: HaloFighter): boolean =>
    distance(point, placeOf(fight, it) ?? point) <= radiusOf(it.sheet)
  return (
    able.find(isOnPoint) ??
    able.find((it) => areEnemies(fight, attacker, it)) ??
    able[0] ??
    caught[0] ??
    all[0]
  )
}

/** Where a blast that hit nobody comes down. A wall stops it. */
export function* scatter(
  fight: HaloFight,
  aimed: Point,
  rules: Rules,
): Step<{ landing: Point; event: RuleEvent }> {
  const { value: sides, source } = rules.tables['map.scatter']
  const direction = yield* die(DIRECTIONS, msg('halo.map.die.direction'))
  const rolled = yield* die(sides, msg('halo.map.die.distance'))
  // A 1 is north, and the faces go round clockwise.
  const towards = ahead(aimed, ((direction - 1) * 360) / DIRECTIONS - 90, rolled)
  const landing = tidy(geometryOf(fight)?.stopOnTheWay(aimed, towards) ?? towards)
  const metres = toTenth(distance(aimed, landing))
  return { landing, event: event(msg('halo.map.event.scattered', { metres, direction }), source) }
}
