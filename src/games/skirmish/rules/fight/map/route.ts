// A move to a point of the map. It works out what the table would state, and plans the move as usual.
import { maxBy } from 'es-toolkit/array'
import { sumBy } from 'es-toolkit/math'
import { followedBy, isAllowed } from '@/core/action/plan'
import { fighterOf, withStatus } from '@/core/fight/fighters'
import { msg, type Label } from '@/core/i18n/message'
import { featureName } from '@/core/map/feature-name'
import type { Geometry } from '@/core/map/geometry'
import type { Feature } from '@/core/map/map'
import type { Costs } from '@/core/map/paths'
import { geometryOf, movedAlong, withPlace } from '@/core/map/placement'
import {
  ahead,
  bearing,
  between,
  distance,
  lengthOf,
  segmentsOf,
  toTenth,
  type Point,
} from '@/core/map/plane'
import { TERRAINS, type Cover, type Terrain } from '@/games/skirmish/rules/fight/charts'
import { acted, isFighting, isVehicle } from '@/games/skirmish/rules/fight/figures'
import {
  goesAnywhere,
  paceTaken,
  planDrive,
  planMarch,
  type Drive,
  type Manoeuvre,
  type March,
} from '@/games/skirmish/rules/fight/movement'
import type { SkirmishFight, SkirmishFighter, SkirmishPlan } from '@/games/skirmish/rules/fight/state'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import { vehicleOf } from '@/games/skirmish/rules/sheet'
import { SPRINTED } from './line-of-fire'
import { areTouching, around, baseOf, enemiesOf, turnTowards, withContacts, type Base } from './measure'
import { isAtLeast, obstacleOf } from './obstacles'

/** Hard ground bars a pace, and takes nothing off a move. */
const ANYWHERE: Costs = { going: { open: 1, rough: 1, difficult: 1 }, cover: 0, climb: 0 }
/** The shortest way first, then those that go round what would bar it. */
const WAYS: Costs[] = [
  ANYWHERE,
  { ...ANYWHERE, cover: null },
  { ...ANYWHERE, going: { open: 1, rough: 1, difficult: null } },
  { ...ANYWHERE, going: { open: 1, rough: 1, difficult: null }, cover: null },
  { ...ANYWHERE, going: { open: 1, rough: null, difficult: null }, cover: null },
]
const WAYS_ROUND_HILLS = WAYS.map((costs): Costs => ({ ...costs, climb: null }))
const ARC_STRETCHES = 12

export interface Route {
  points: Point[]
  /** The length and the pace, then what is on the way. */
  notes: Label[]
  /** Something on the way takes another manoeuvre than the one stated. */
  needsManoeuvre?: boolean
  plan: SkirmishPlan
}

type Broken = (Label | false)[]

/** The same plan, which also puts the figure where it went. */
function placing(
  plan: SkirmishPlan,
  broken: Broken,
  place: (after: SkirmishFight) => SkirmishFight,
): SkirmishPlan {
  return {
    ...followedBy(plan, (move) => ({ ...move, fight: place(move.fight) })),
    unmet: [...plan.unmet, ...broken.filter((label) => label !== false)],
  }
}

function obstaclesOn(geometry: Geometry, points: readonly Point[]): { feature: Feature; cover: Cover }[] {
  return segmentsOf(points)
    .flatMap(([a, b]) => geometry.crossings(a, b))
    .flatMap(({ feature }) => {
      const obstacle = feature.kind === 'cover' && obstacleOf(feature)
      return obstacle ? { feature, cover: obstacle.cover } : []
    })
}

/** A point in each stretch between two things that the way crosses. */
function stretchesOf(geometry: Geometry, points: readonly Point[]): Point[] {
  return segmentsOf(points).flatMap(([a, b]) => {
    const shares = [0, ...geometry.crossings(a, b).map(({ share }) => share), 1]
    return shares.slice(1).map((end, at) => between(a, b, (end + (shares[at] ?? 0)) / 2))
  })
}

/** How many floors it goes up and down, from the one that it is on. */
function floorsOn(geometry: Geometry, from: Base, points: readonly Point[]): number {
  const levels = [from, ...stretchesOf(geometry, points)].map((it) => geometry.levelAt(it))
  return sumBy(levels, (level, at) => Math.abs(level - (levels[at - 1] ?? level)))
}

/** The hardest on the way. An obstacle bars a sprint, as rough ground does. */
function groundOn(
  geometry: Geometry,
  points: readonly Point[],
): { terrain: Terrain; feature: Feature } | undefined {
  const grounds = stretchesOf(geometry, points).flatMap((point) => {
    const feature = geometry.groundAt(point)
    return feature && feature.going !== 'open' ? { terrain: feature.going as Terrain, feature } : []
  })
  const obstacles = obstaclesOn(geometry, points).map(({ feature }) => ({
    terrain: 'rough' as const,
    feature,
  }))
  return maxBy([...grounds, ...obstacles], ({ terrain }) => TERRAINS.indexOf(terrain))
}

/** What is wrong with ending there, whatever the way. */
function brokenAt(fight: SkirmishFight, mover: SkirmishFighter, from: Base, to: Point): Broken {
  const end = { ...to, radius: from.radius }
  const others = fight.fighters.filter(
    (it) => it.id !== mover.id && !it.seat && !it.hidden && (isFighting(it) || isVehicle(it)),
  )
  const under = around(fight, end, others).find(
    ({ base }) => toTenth(distance(base, end) - base.radius - end.radius) < 0,
  )
  const enemies = enemiesOf(fight, mover).filter(({ hidden }) => !hidden)
  const [[before], [after]] = [around(fight, from, enemies), around(fight, end, enemies)]
  const approaches = mover.status.stress > 0 && !!before && !!after && after.gap < before.gap
  return [
    !!under && msg('skirmish.map.unmet.taken', { name: under.fighter.name }),
    approaches && msg('skirmish.unmet.approach', { name: mover.name }),
  ]
}

function clears(manoeuvre: Manoeuvre, cover: Cover): boolean {
  return manoeuvre === 'climb' || !isAtLeast(cover, manoeuvre === 'jump' ? 'high' : 'medium')
}

/** One floor is a manoeuvre of its own (Séquence). More take a climb. */
const FLOORS: Partial<Record<Manoeuvre, number>> = { stairs: 1, climb: Infinity }

/** A point on an enemy's base stands for the spot against it. */
function stopFor(fight: SkirmishFight, mover: SkirmishFighter, from: Base, point: Point): Point {
  const enemies = enemiesOf(fight, mover).filter(({ seat }) => !seat)
  const [met] = around(fight, { ...point, radius: from.radius }, enemies)
  if (!met || met.gap > 0) return point
  const side = distance(met.base, point) > met.base.radius ? point : from
  return ahead(met.base, bearing(met.base, side), met.base.radius + from.radius)
}

/**
 * A soldier's way to a point: the shortest, unless only a way round is allowed. The map gives the distance, the terrain
 * and the contact, and `stated` the rest. Null for a figure that is not on the map.
 */
export function marchTo(fight: SkirmishFight, stated: March, point: Point, rules: Rules): Route | null {
  const mover = fighterOf(fight, stated.id)
  const [geometry, from] = [geometryOf(fight), baseOf(fight, mover)]
  if (!geometry || !from) return null
  const to = stopFor(fight, mover, from, point)
  const end = { ...to, radius: from.radius }
  const met = around(fight, end, enemiesOf(fight, mover)).find(
    ({ fighter, base }) => !fighter.seat && areTouching(fight, end, base),
  )
  const manoeuvre = goesAnywhere(stated.manoeuvre) ? stated.manoeuvre : 'move'

  const along = (points: Point[], isOpen: boolean): Route => {
    const ground = groundOn(geometry, points)
    const march: March = {
      ...stated,
      manoeuvre,
      distance: toTenth(lengthOf(points)),
      // The ground that the table has named still counts, such as a burden.
      terrain: maxBy([ground?.terrain ?? 'open', stated.terrain], (it) => TERRAINS.indexOf(it)) ?? 'open',
      contactId: met?.fighter.id ?? null,
    }
    const pace = paceTaken(mover, march, rules)
    const barrier = obstaclesOn(geometry, points).find(({ cover }) => !clears(manoeuvre, cover))
    const floors = floorsOn(geometry, from, points)
    const [taken = false, approaches = false] = brokenAt(fight, mover, from, to)
    const broken = [
      !isOpen && msg('skirmish.map.unmet.noWay'),
      !!barrier &&
        msg(`skirmish.map.unmet.${barrier.cover === 'medium' ? 'jump' : 'climb'}`, {
          name: featureName(barrier.feature),
        }),
      floors > (FLOORS[manoeuvre] ?? 0) && msg(`skirmish.map.unmet.${floors > 1 ? 'floors' : 'floor'}`),
      taken,
      !met && approaches,
    ]
    const plan = placing(planMarch(fight, march, rules), broken, (after) => {
      const there = withContacts(movedAlong(after, mover.id, points), mover.id)
      const { terrain } = stated
      return withStatus(pace?.pace === 'sprint' ? acted(there, mover.id, SPRINTED) : there, mover.id, {
        terrain,
      })
    })
    const notes = [
      !!pace &&
        msg('skirmish.map.pace', { pace: pace.reach.label, cm: march.distance, most: pace.reach.value }),
      !!ground &&
        msg('skirmish.map.because', {
          fact: msg(`skirmish.terrain.${ground.terrain}`),
          why: featureName(ground.feature),
        }),
      !!met && msg('skirmish.move.contact', { name: met.fighter.name }),
      pace?.pace === 'sprint' && msg('skirmish.map.cannotTurn'),
    ]
    return {
      points,
      plan,
      needsManoeuvre: !!barrier || floors > (FLOORS[manoeuvre] ?? 0),
      notes: notes.filter((label) => label !== false),
    }
  }

  const farthest = Math.max(rules.tables['movement.sprint'].value, distance(from, to))
  let shortest: Route | undefined
  const ways = floorsOn(geometry, from, [from, to]) > 1 ? [...WAYS, ...WAYS_ROUND_HILLS] : WAYS
  for (const costs of geometry.canStand(to) ? ways : []) {
    const path = geometry.paths(costs).cheapest(from, to, farthest * 1.5)
    const route = path ? along(path.points, true) : undefined
    if (route && isAllowed(route.plan)) return route
    shortest ??= route
  }
  return shortest ?? along([from, to], false)
}

/** The arc that leaves along a heading and passes through a point, which is at most 90° off it. */
function arcTo(from: Base, to: Point, turn: number): { points: Point[]; length: number; radius: number } {
  const [chord, half] = [distance(from, to), (Math.abs(turn) * Math.PI) / 180]
  if (half === 0) return { points: [from, to], length: chord, radius: Infinity }
  const radius = chord / (2 * Math.sin(half))
  const points = Array.from({ length: ARC_STRETCHES + 1 }, (_, at) => {
    const share = at / ARC_STRETCHES
    return ahead(from, from.facing + turn * share, 2 * radius * Math.sin(half * share))
  })
  return { points, length: 2 * radius * half, radius }
}

/** A vehicle's way to a point: an arc, or for a tracked one that cannot take it, a pivot and a straight line. */
export function driveTo(fight: SkirmishFight, stated: Drive, to: Point, rules: Rules): Route | null {
  const mover = fighterOf(fight, stated.id)
  const [geometry, from] = [geometryOf(fight), baseOf(fight, mover)]
  if (!geometry || !from) return null
  const tracked = vehicleOf(mover.sheet)?.tracked
  const turn = turnTowards(from, from.facing, to)
  const tightest = rules.tables['map.turnRadius'].value
  const paths = geometry.paths({ ...ANYWHERE, width: from.radius })

  const by = (pivots: boolean): Route => {
    const isAhead = Math.abs(turn) <= 90
    const curves = !pivots && isAhead
    const { points, length, radius } = arcTo(from, to, curves ? turn : 0)
    const drive = { ...stated, pivots, distance: toTenth(length) }
    const isBlocked =
      segmentsOf(points).some(([a, b]) => !geometry.canStand(b) || paths.costOf(a, b) === Infinity) ||
      obstaclesOn(geometry, points).some(({ cover }) => !tracked || cover !== 'low')
    const broken = [
      !pivots &&
        (!isAhead || toTenth(radius) < tightest) &&
        msg('skirmish.map.unmet.tight', { cm: tightest }),
      isBlocked && msg('skirmish.map.unmet.noWay'),
      ...brokenAt(fight, mover, from, to),
    ]
    const facing = from.facing + (curves ? 2 * turn : turn)
    return {
      points,
      notes: [
        msg(drive.brakes ? 'skirmish.log.braked' : 'skirmish.log.drove', { cm: drive.distance }),
        ...(pivots ? [msg('skirmish.move.pivots')] : []),
      ],
      plan: placing(planDrive(fight, drive, rules), broken, (after) =>
        withContacts(withPlace(after, mover.id, { x: to.x, y: to.y, facing }), mover.id),
      ),
    }
  }
  const wanted = by(stated.pivots)
  const pivoted = tracked && !isAllowed(wanted.plan) ? by(true) : wanted
  return isAllowed(pivoted.plan) ? pivoted : wanted
}
