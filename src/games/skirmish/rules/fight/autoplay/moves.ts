import { isAllowed } from '@/core/action/plan'
import type { Costs } from '@/core/map/paths'
import { geometryOf } from '@/core/map/placement'
import { ahead, distance, tidy, type Point } from '@/core/map/plane'
import type { Pace, Stride } from '@/echo/rules/autoplay/game'
import { isVehicle } from '@/games/skirmish/rules/fight/figures'
import { baseOf } from '@/games/skirmish/rules/fight/map/measure'
import { driveTo, marchTo } from '@/games/skirmish/rules/fight/map/route'
import { allowances, plainDrive, plainMarch, speedRange } from '@/games/skirmish/rules/fight/movement'
import type { SkirmishFight, SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import type { Rules } from '@/games/skirmish/rules/ruleset'

/** Only to choose a way: difficult ground halves a run, and an obstacle may take a manoeuvre. */
const ON_FOOT: Costs = { going: { open: 1, rough: 1, difficult: 2 }, cover: 3, climb: 3 }
const BY_LENGTH: Costs = { going: { open: 1, rough: 1, difficult: 1 }, cover: 0, climb: 0 }
const STRIDE = 1
/** A vehicle looks for no way round that is so many times longer than the straight line. */
const LONGEST_DETOUR = 1.5
/** In degrees off its heading, the chords that a vehicle tries. */
const SWERVES = [0, 15, -15, 30, -30, 50, -50, 80, -80]

/**
 * An advance is a walk, and anything faster a run, since a sprinter could not turn. One who flees goes as fast as it
 * can (Moral). A vehicle advances at half speed.
 */
export function reachAt({ flow }: SkirmishFight, figure: SkirmishFighter, pace: Pace, rules: Rules): number {
  if (figure.seat || flow.phase !== 'movement' || figure.status.acted.includes('movement')) return 0
  if (isVehicle(figure)) {
    const { min, max } = speedRange(figure)
    return pace === 'walk' ? Math.max(min, max / 2) : max
  }
  const wanted =
    pace === 'walk' ? ['walk'] : ['walk', 'run', ...(figure.status.stress === 2 ? ['sprint'] : [])]
  const paces = allowances(figure, 'standing', figure.status.terrain, rules).filter(
    (it) => it.barred.length === 0 && wanted.includes(it.pace),
  )
  return Math.max(0, ...paces.map(({ reach }) => reach.value))
}

export function strideTo(
  fight: SkirmishFight,
  figure: SkirmishFighter,
  to: Point,
  rules: Rules,
): Stride<SkirmishFight> | null {
  const radius = baseOf(fight, figure)?.radius ?? 0
  if (!geometryOf(fight)?.canStand(to, radius / 2)) return null
  if (isVehicle(figure)) return driveTo(fight, plainDrive(figure), to, rules)
  for (const manoeuvre of ['move', 'jump', 'stairs', 'climb'] as const) {
    const route = marchTo(fight, { ...plainMarch(figure), posture: 'standing', manoeuvre }, to, rules)
    if (!route?.needsManoeuvre) return route
  }
  return null
}

const driven = new WeakMap<SkirmishFight, Map<string, boolean>>()

/** Kept, since a vehicle that is hemmed in tries the same arcs for each of its goals. */
function canDrive(fight: SkirmishFight, figure: SkirmishFighter, to: Point, rules: Rules): boolean {
  const [known, key] = [driven.get(fight) ?? new Map<string, boolean>(), `${figure.id}/${to.x}/${to.y}`]
  if (!known.has(key)) {
    const stride = strideTo(fight, figure, to, rules)
    driven.set(fight, known.set(key, !!stride && isAllowed(stride.plan)))
  }
  return known.get(key) ?? false
}

export function wayTo(
  fight: SkirmishFight,
  figure: SkirmishFighter,
  goal: Point,
  pace: Pace,
  rules: Rules,
): Point[] {
  const [geometry, from, reach] = [
    geometryOf(fight),
    baseOf(fight, figure),
    reachAt(fight, figure, pace, rules),
  ]
  if (!geometry || !from) return []
  if (!isVehicle(figure)) {
    const { points = [] } = geometry.paths(ON_FOOT).cheapest(from, goal) ?? {}
    return geometry.paths(BY_LENGTH).stopsAlong(points, reach, STRIDE)
  }
  // A vehicle cannot follow every bend: it takes the arc that ends nearest to where the way would lead.
  const paths = geometry.paths({ ...BY_LENGTH, cover: null, width: 2 * from.radius })
  const aim =
    paths
      .stopsAlong(
        paths.cheapest(from, goal, LONGEST_DETOUR * distance(from, goal))?.points ?? [from, goal],
        reach,
        reach,
      )
      .at(-1) ?? goal
  const ends = [1, 0.75, 0.5].flatMap((share) =>
    SWERVES.map((turn) => {
      const half = (Math.abs(turn) * Math.PI) / 180
      return tidy(ahead(from, from.facing + turn, 0.99 * share * reach * (half ? Math.sin(half) / half : 1)))
    }),
  )
  const isOpen = (to: Point): boolean => canDrive(fight, figure, to, rules)
  const end = [aim, ...ends].sort((a, b) => distance(a, aim) - distance(b, aim)).find(isOpen)
  return end ? [end] : []
}
