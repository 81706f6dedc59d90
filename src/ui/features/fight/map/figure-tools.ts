import { findFighter } from '@/core/fight/fighters'
import type { Fighter, Side } from '@/core/fight/fight'
import { msg, type Label } from '@/core/i18n/message'
import { awaitingDeployment, deployed } from '@/core/map/deploy'
import type { Geometry } from '@/core/map/geometry'
import { standingPoint } from '@/core/map/grid'
import type { Place } from '@/core/map/in-play'
import { MAX_LEVEL, type FeatureOf } from '@/core/map/map'
import type { MapRules } from '@/core/map/map-rules'
import { toggleDoor, withPlace } from '@/core/map/placement'
import { bearing, centreOf, distance, lengthOf, toTenth, type Point } from '@/core/map/plane'
import type { Mark } from '@/core/map/preview'
import { nameOf } from '@/ui/kit/i18n'
import { useFight } from '@/ui/features/fight/context'
import { useToasts } from '@/ui/features/workspace/toasts'
import type { MapPlay, MapTool } from './play'

/** In cells of the grid. */
const BESIDE_DOOR = 2

/** What the GM can do to figures on the map, each as one undo step. */
export interface FigureTools {
  /** By the game's rules in the figure's turn, unless it is `free`. */
  carry(id: string, free: boolean): MapTool
  aim(id: string): MapTool
  deploy(side: Side): MapTool
  /** By so many notches, clockwise. */
  turn(id: string, notches: number): void
  raise(id: string, levels: number): void
  lift(id: string): void
  /** Opens or closes a door, which may part those beside it or bring them together. */
  swing(door: FeatureOf<'door'>, deed: Label): void
}

export function useFigureTools(
  geometry: () => Geometry,
  rules: MapRules,
  play: () => MapPlay | undefined,
): FigureTools {
  const { fight, edit, act } = useFight()
  const toasts = useToasts()
  const radiusOf = ({ sheet }: Fighter): number => rules.radiusOf(sheet)
  const notch = (): number => (geometry().map.grid.kind === 'hex' ? 60 : 45)
  const spotAt = (point: Point): Point => standingPoint(geometry().onMap(point), geometry().map.grid)
  const placeOf = (id: string): Place => findFighter(fight.value, id)?.place ?? { x: 0, y: 0, facing: 0 }
  const named = (id: string): { name: string } => ({
    name: nameOf(findFighter(fight.value, id) ?? { name: '' }),
  })
  const ghost = (at: Point, radius: number): Mark => ({ kind: 'arc', at, radius, tone: 'shield' })

  function put(label: Label, id: string, place: Place | undefined): void {
    const placed = withPlace(fight.value, id, place)
    edit(label, place ? (play()?.afterPlacing(placed, id) ?? placed) : placed)
  }

  function face(id: string, angle: number): void {
    const isHex = geometry().map.grid.kind === 'hex'
    const facing = isHex ? Math.round(angle / notch()) * notch() : angle
    edit(msg('map.turn', named(id)), withPlace(fight.value, id, { ...placeOf(id), facing }))
  }

  function carry(id: string, free: boolean): MapTool {
    const ruled = (to: Point): ReturnType<MapPlay['moveTo']> =>
      free ? null : (play()?.moveTo(id, to) ?? null)
    return {
      hint: msg('map.move.hint', named(id)),
      preview(point) {
        const [from, to] = [placeOf(id), spotAt(point)]
        const length = msg(`map.length.${rules.unit}`, { length: toTenth(distance(from, to)) })
        const shown = ruled(to)?.preview() ?? {
          notes: [{ text: msg('map.move.free', { length }) }],
          marks: [{ kind: 'path', points: [from, to], tone: 'muted', dashed: true } as const],
        }
        const fighter = findFighter(fight.value, id)
        return { ...shown, marks: [...shown.marks, ghost(to, fighter ? radiusOf(fighter) : 0)] }
      },
      pick(point) {
        const [from, to] = [placeOf(id), spotAt(point)]
        if (toTenth(distance(from, to)) === 0) return
        const move = ruled(to)
        return move ? act(move.plan) : put(msg('map.move', named(id)), id, { ...to, facing: from.facing })
      },
    }
  }

  function deploy({ id, name }: Side): MapTool {
    const attempt = (point: Point): { figures: Fighter[]; next: typeof fight.value } => {
      const waiting = awaitingDeployment(fight.value, id)
      const next = deployed(fight.value, geometry(), waiting, spotAt(point), radiusOf)
      return { next, figures: next.fighters.filter((it) => !fight.value.fighters.includes(it)) }
    }
    const hint = msg('map.deploy.hint', { name })
    return {
      hint,
      preview: (point) => ({
        notes: [{ text: hint }],
        marks: attempt(point).figures.flatMap((it) => (it.place ? ghost(it.place, radiusOf(it)) : [])),
      }),
      pick(point) {
        const { next, figures } = attempt(point)
        if (figures.length === 0) return toasts.show(msg('map.deploy.noRoom'), { tone: 'warning' })
        edit(
          msg('map.deploy', { name }),
          figures.reduce((so, it) => play()?.afterPlacing(so, it.id) ?? so, next),
        )
      },
    }
  }

  return {
    ...{ carry, deploy },
    aim: (id) => ({
      hint: msg('map.turn', named(id)),
      preview(point) {
        const from = placeOf(id)
        return {
          notes: [{ text: msg('map.turn', named(id)) }],
          marks: [{ kind: 'path', points: [from, point], tone: 'shield' }],
        }
      },
      pick: (point) => face(id, bearing(placeOf(id), point)),
    }),
    turn: (id, notches) => face(id, (Math.round(placeOf(id).facing / notch()) + notches) * notch()),
    raise(id, levels) {
      const level = Math.max(-MAX_LEVEL, Math.min(MAX_LEVEL, geometry().levelAt(placeOf(id)) + levels))
      put(msg(levels > 0 ? 'map.raise' : 'map.lower'), id, { ...placeOf(id), level })
    },
    swing({ id, points }, deed) {
      const near = lengthOf(points) + BESIDE_DOOR * geometry().map.grid.size
      const beside = fight.value.fighters.filter(
        ({ place }) => place && distance(place, centreOf(points)) <= near,
      )
      edit(
        deed,
        beside.reduce((so, it) => play()?.afterPlacing(so, it.id) ?? so, toggleDoor(fight.value, id)),
      )
    },
    lift: (id) => put(msg('map.lift', named(id)), id, undefined),
  }
}
