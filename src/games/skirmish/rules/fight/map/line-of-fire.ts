// What the map says of an attack: the same facts that the table would state, each with its reason.
import { event, type RuleEvent } from '@/core/dice/log'
import { areEnemies } from '@/core/fight/fighters'
import { msg, type Label } from '@/core/i18n/message'
import type { Geometry } from '@/core/map/geometry'
import { geometryOf, turnedTo } from '@/core/map/placement'
import { ahead, bearing, isInArc, type Point } from '@/core/map/plane'
import { mountOf } from '@/games/skirmish/rules/build'
import {
  plainAttack,
  setupOf,
  type Attack,
  type AttackIds,
  type AttackSetup,
} from '@/games/skirmish/rules/fight/attack'
import { isFighting, isVehicle } from '@/games/skirmish/rules/fight/figures'
import type { TickId } from '@/games/skirmish/rules/fight/modifiers'
import { isThrown } from '@/games/skirmish/rules/fight/shells'
import type { Deviation, SkirmishFight, SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import { TURRET_FACINGS, type Facing } from '@/games/skirmish/rules/vocabulary'
import { isShellWaiting, landingOf, withImpact } from './blasts'
import { faceTowards, hasTurret, turretFacing, type Face } from './faces'
import { areTouching, around, baseOf, gapBetween, type Base, type Disc } from './measure'
import { describeObstacle, IN_THE_OPEN, obstacleBetween, obstacleOf, type Obstacle } from './obstacles'

/** The mark of a soldier who has sprinted this turn, and so cannot turn. */
export const SPRINTED = 'sprinted'
/** A distance of 0 would mean that none was measured. */
const POINT_BLANK = 0.1

interface Line {
  geometry: Geometry
  from: Base
  to: Disc
  /** The target's, unless it is aimed at the ground. */
  base: Base | null
}

/** Null unless both of its ends are on the map. */
export function lineOf(fight: SkirmishFight, { attack, attacker, target, kind }: AttackSetup): Line | null {
  const [geometry, from] = [geometryOf(fight), baseOf(fight, attacker)]
  const base = target ? baseOf(fight, target) : null
  const to = target ? base : kind === 'shell' && attack.point ? { ...attack.point, radius: 0 } : null
  return geometry && from && to ? { geometry, from, to, base } : null
}

const isLobbed = ({ weapon }: AttackSetup): boolean => weapon?.entry.category === 'mortar'

/** A blow is struck over whatever lies between the two bases, and a mortar's bomb falls behind any obstacle. */
function obstacleOn(fight: SkirmishFight, setup: AttackSetup, { geometry, from, to }: Line): Obstacle {
  if (isLobbed(setup)) return IN_THE_OPEN
  if (setup.kind !== 'melee') return obstacleBetween(fight, from, to, setup.rules)
  return geometry.crossings(to, from).flatMap(({ feature }) => obstacleOf(feature) ?? [])[0] ?? IN_THE_OPEN
}

type Found = [tick: TickId, why: RuleEvent]

function meleeTicks({ target, rules }: AttackSetup, { geometry, from, base }: Line): Found[] {
  if (!target || !base) return []
  const { value: arc, source } = rules.tables['map.rearArc']
  const found: Found[] = []
  if (isInArc(base, base.facing + 180, arc, from))
    found.push(['melee.behind', event(msg('skirmish.map.fromBehind', { arc }), source)])
  if (geometry.levelAt(base) > geometry.levelAt(from))
    found.push(['melee.higher', event(msg('skirmish.table.melee.higher'), 'book:Combat')])
  return found
}

function groupTicks(fight: SkirmishFight, { target, kind, rules }: AttackSetup, { base }: Line): Found[] {
  const isAfoot = (it: SkirmishFighter): boolean => isFighting(it) && !isVehicle(it) && !it.seat
  if (kind !== 'shot' || !target || !base || !isAfoot(target)) return []
  const friends = fight.fighters.filter(
    (it) => it.id !== target.id && !it.hidden && isAfoot(it) && !areEnemies(fight, target, it),
  )
  const { value, source } = rules.tables['map.group']
  const names = around(fight, base, friends).flatMap(({ fighter, gap }) =>
    gap <= value ? [fighter.name] : [],
  )
  return names.length > 0
    ? [['shot.group', event(msg('skirmish.map.group', { names, cm: value }), source)]]
    : []
}

function describeRange({ weapon, rules }: AttackSetup, { distance: cm, ticks }: Attack): RuleEvent {
  const short = rules.tables['firing.shortRange']
  if (ticks.includes('shot.shortRange'))
    return event(msg('skirmish.map.shortRange', { cm, limit: short.value }), short.source)
  return ticks.includes('shot.longRange')
    ? event(msg('skirmish.map.longRange', { cm, limit: weapon?.entry.longRange ?? 0 }), 'house')
    : event(msg('skirmish.map.distance', { cm }), 'house')
}

function describeFace({ facing, slant }: Face): RuleEvent {
  return event(msg('skirmish.map.face', { facing: msg(`skirmish.facing.${facing}`), slant }), 'house')
}

export interface Sighting {
  attack: Attack
  /** What the map found, a shot's distance and the cover first. Empty where it has no say. */
  facts: RuleEvent[]
}

/**
 * The attack as the fight and its map tell it, under what the table has `stated` of its distance, the point aimed at,
 * the target's cover and the part of a vehicle struck. Off the map it is `plainAttack`.
 */
export function sighted(
  fight: SkirmishFight,
  ids: AttackIds,
  rules: Rules,
  stated: Partial<Pick<Attack, 'distance' | 'point' | 'shelter' | 'facing'>> = {},
): Sighting {
  const plain = plainAttack(fight, ids, rules, stated.distance)
  const setup = setupOf(fight, { ...plain, point: stated.point }, rules)
  const line = lineOf(fight, setup)
  if (!line) return { attack: plain, facts: [] }
  const { geometry, from, to, base } = line
  const { target, weapon, kind } = setup
  const [gap, obstacle] = [Math.max(POINT_BLANK, gapBetween(from, to)), obstacleOn(fight, setup, line)]
  const { cover, material } = stated.shelter ?? obstacle
  const known = plainAttack(fight, ids, rules, stated.distance ?? gap, { cover, material })
  const found = kind === 'melee' ? meleeTicks(setup, line) : groupTicks(fight, setup, line)
  const floors = weapon && isThrown(weapon.entry) ? geometry.levelAt(to) - geometry.levelAt(from) : 0

  const isStruck = target && base && isVehicle(target) && kind !== 'melee' && !isLobbed(setup)
  const hull = isStruck ? faceTowards(target, base, from, 'hull', rules) : null
  const turret = isStruck && hasTurret(target) ? faceTowards(target, base, from, 'turret', rules) : null
  const face = TURRET_FACINGS.some((it: Facing) => it === stated.facing) ? turret : hull
  return {
    attack: {
      ...known,
      ...(!target && { point: stated.point }),
      ...(face && { facing: face.facing, angle: face.angle }),
      floors: Math.max(0, floors),
      ticks: [...known.ticks, ...found.map(([tick]) => tick)],
    },
    facts: [
      ...(kind === 'melee' ? [] : [describeRange(setup, plainAttack(fight, ids, rules, gap))]),
      ...(target || obstacle.cover === 'invisible' ? [event(describeObstacle(obstacle), 'house')] : []),
      ...found.map(([, why]) => why),
      ...(floors > 0 ? [event(msg('skirmish.fight.floorCount', { floors }), 'book:Grenades')] : []),
      ...[hull, turret].flatMap((it) => (it ? describeFace(it) : [])),
    ],
  }
}

/** Where a weapon can be brought to bear. Null for all round, since a soldier turns to his target. */
export function arcOf(
  { attacker, weapon, rules: { tables } }: AttackSetup,
  from: Base,
): { facing: number; spread: number; of: 'sprint' | 'hull' | 'turret' } | null {
  const { facing } = from
  if (!isVehicle(attacker))
    return attacker.status.acted.includes(SPRINTED)
      ? { facing, spread: tables['map.frontArc'].value, of: 'sprint' }
      : null
  return weapon && mountOf(attacker.sheet, weapon) === 'turret'
    ? { facing: turretFacing(attacker, from), spread: tables['map.turretArc'].value, of: 'turret' }
    : { facing, spread: tables['map.hullArc'].value, of: 'hull' }
}

/** What the figures' places have against an attack. The table may overrule it. */
export function unmetOnMap(fight: SkirmishFight, setup: AttackSetup): Label[] {
  const { attacker, target, weapon, kind } = setup
  const line = lineOf(fight, setup)
  if (!line) return []
  const { geometry, from, to } = line
  const arc = arcOf(setup, from)
  const direct = kind === 'shell' && !isLobbed(setup)
  const isUnseen = direct && setup.attack.shelter?.cover === 'invisible'
  const isMarked = fight.flow.contacts.some((it) => it.includes(attacker.id) && it.includes(target?.id ?? ''))
  return [
    kind === 'melee' &&
      !isMarked &&
      !areTouching(fight, from, to) &&
      msg('skirmish.map.unmet.contact', { cm: gapBetween(from, to) }),
    isUnseen && msg('skirmish.map.unmet.unseen'),
    direct && !isUnseen && !!geometry.wallBetween(from, to) && msg('skirmish.map.unmet.opening'),
    !!arc &&
      !isInArc(from, arc.facing, arc.spread, to) &&
      msg(`skirmish.map.unmet.arc.${arc.of}`, { arc: arc.spread }),
    kind === 'shell' && !!weapon?.entry.blast && isShellWaiting(fight) && msg('skirmish.undone.blast'),
  ].filter((label) => label !== false)
}

/** A shell is aimed at the middle of a soldier's base, and at the near side of a vehicle. */
export function aimOf(setup: AttackSetup, { from, to }: Line): Point {
  const isHull = setup.target && isVehicle(setup.target) && !isLobbed(setup)
  return isHull ? ahead(to, bearing(to, from), to.radius) : to
}

/** The attacker turns to its target if it may, and its shell is put where it fell. Call it before adding the blast. */
export function attackedOnMap(
  before: SkirmishFight,
  setup: AttackSetup,
  deviation: Deviation | null,
): SkirmishFight {
  const { attacker, target, weapon, kind } = setup
  const line = lineOf(before, setup)
  const fight = line && !arcOf(setup, line.from) ? turnedTo(before, attacker.id, line.to) : before
  if (kind !== 'shell' || isShellWaiting(fight)) return fight
  if (!line) return withImpact(fight, null)
  const aim = aimOf(setup, line)
  const at = deviation ? landingOf(fight, line.from, aim, deviation, isLobbed(setup)) : aim
  return withImpact(fight, at, weapon?.entry.blast, target ? [attacker.id, target.id] : [attacker.id])
}
