import { planned } from '@/core/action/plan'
import type { Fight, Move } from '@/core/fight/fight'
import { fightReport } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import { Geometry } from '@/core/map/geometry'
import { featuresOf } from '@/core/map/map'
import type { Costs } from '@/core/map/paths'
import { toggleDoor } from '@/core/map/placement'
import { ahead, bearing, distance, segmentsOf, type Point } from '@/core/map/plane'
import type { Choice } from './game'
import type { Outlook } from './outlook'

const ANY_GROUND: Costs = { going: { open: 1, rough: 1, difficult: 1 }, cover: 0, climb: 0 }

const unbarred = new WeakMap<Geometry, Geometry | null>()

/** The same map with no door in it. Null if none is closed. */
function withoutDoors(geometry: Geometry): Geometry | null {
  const { map } = geometry
  if (!unbarred.has(geometry)) {
    const isBarred = featuresOf(map, 'door').some(({ open }) => !open)
    const features = map.features.filter(({ kind }) => kind !== 'door')
    unbarred.set(geometry, isBarred ? new Geometry({ ...map, features }) : null)
  }
  return unbarred.get(geometry) ?? null
}

interface Door {
  id: string
  ends: readonly Point[]
  /** Where to stand before it. */
  step: Point
  /** The length of the way there. */
  length: number
}

/** The first closed door on the shortest way to a point. */
export function doorOnTheWay<F extends Fight>(
  { geometry, at }: Outlook<F>,
  goal: Point,
  standOff: number,
): Door | null {
  const points = withoutDoors(geometry)?.paths(ANY_GROUND).cheapest(at, goal)?.points ?? []
  let length = 0
  for (const [a, b] of segmentsOf(points)) {
    const met = geometry.wallBetween(a, b)
    if (met) {
      const { id, points: ends } = met.feature
      const stretch = met.share * distance(a, b)
      return {
        id,
        ends,
        step: ahead(a, bearing(a, b), Math.max(0, stretch - standOff)),
        length: length + stretch,
      }
    }
    length += distance(a, b)
  }
  return null
}

/** A door costs nothing to open, as when the GM clicks it. */
export function opening<F extends Fight>({ figure }: Outlook<F>, { id, ends }: Door): Choice<F> {
  const title = msg('echo.log.door')
  return {
    label: msg('echo.does.open'),
    marks: [{ kind: 'path', points: ends, tone: 'shield' }],
    plan: (fight) =>
      planned<F, Move<F>>(fight, title, {
        play: () => ({
          fight: toggleDoor(fight, id),
          reports: [{ ...fightReport([figure], title), secret: true }],
        }),
      }),
  }
}
