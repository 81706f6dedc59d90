import { planned } from '@/core/action/plan'
import { event } from '@/core/dice/log'
import { explain, term, type Explained } from '@/core/explain/explained'
import { fighterOf, fightReport } from '@/core/fight/fighters'
import { msg, type Label } from '@/core/i18n/message'
import { geometryOf, movedAlong, placeOf } from '@/core/map/placement'
import { lengthOf, toTenth, type Point } from '@/core/map/plane'
import { EXTENTS, moved, moveUnmet, reach, type Extent } from '@/games/halo/rules/fight/moves'
import type { FightingPlan, HaloFight, HaloMove } from '@/games/halo/rules/fight/state'
import type { Rules } from '@/games/halo/rules/ruleset'
import { SPEEDS, type Speed } from '@/games/halo/rules/vocabulary'
import { engageInContact } from './contact'
import { costsFor } from './costs'

/** A longer way is too far in any case, and is not looked for. */
const SEARCHED_REACHES = 1.5

export interface Route {
  points: Point[]
  /** False where no way was found, and the points are a straight line. */
  isOpen: boolean
  /** The metres of movement that it takes. */
  cost: Explained
  extent: Extent
  speed: Speed
  /** What that move covers. */
  allowed: number
  plan: FightingPlan
}

function explainCost(points: readonly Point[], cost: number): Explained {
  const length = toTenth(lengthOf(points))
  const extra = toTenth(toTenth(cost) - length)
  return explain({ label: msg('halo.tracker.movement'), topic: 'movement' }, [
    term(msg('halo.map.pathLength'), length, 'house'),
    ...(extra > 0 ? [term(msg('halo.map.groundCost'), extra, 'house')] : []),
  ])
}

/**
 * The cheapest way to a point, and the least move that covers it: a half move before a full one, and the slowest
 * speed unless one is `wanted` (I.4.3, H173). Null for a figure that is not on the map.
 */
export function routeTo(
  fight: HaloFight,
  id: string,
  to: Point,
  rules: Rules,
  wanted: Speed | null = null,
): Route | null {
  const fighter = fighterOf(fight, id)
  const [geometry, from] = [geometryOf(fight), placeOf(fight, fighter)]
  if (!geometry || !from) return null
  const moves = EXTENTS.flatMap((extent) =>
    (wanted ? [wanted] : SPEEDS).map((speed) => ({
      ...{ extent, speed },
      allowed: reach(fighter, extent, speed, rules).value,
      unmet: moveUnmet(fight, id, extent, speed, rules),
    })),
  )
  const longest = moves.reduce((best, it) => (it.allowed > best.allowed ? it : best))
  const path = geometry.canStand(to)
    ? geometry.paths(costsFor(fighter.sheet, rules)).cheapest(from, to, longest.allowed * SEARCHED_REACHES)
    : null
  const points = path?.points ?? [from, to]
  const cost = explainCost(points, path?.cost ?? 0)
  const enough = moves.filter((it) => it.allowed >= cost.value)
  const { extent, speed, allowed, unmet } = enough.find((it) => it.unmet.length === 0) ?? enough[0] ?? longest

  const terrain: Label[] = []
  if (cost.value > allowed) terrain.push(msg('halo.map.tooFar', { metres: cost.value, allowed }))
  else if (!path) terrain.push(msg('halo.map.noWay'))
  const title = msg(`halo.tracker.action.${extent}`)
  function play(): HaloMove {
    const there = movedAlong(moved(fight, id, extent, speed), id, points)
    const figures = { metres: toTenth(lengthOf(points)), speed: msg(`halo.speed.${speed}`) }
    return {
      fight: engageInContact(there, rules, [id]),
      reports: [fightReport([fighter], title, [event(msg('halo.map.event.moved', figures), 'house')])],
    }
  }
  const plan = planned(fight, title, { unmet: [...unmet, ...terrain], numbers: [cost], play })
  return { points, isOpen: path !== null, cost, extent, speed, allowed, plan }
}
