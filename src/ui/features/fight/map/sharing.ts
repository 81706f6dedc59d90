import { Copy, Grid2x2Check, Grid2x2X } from '@lucide/vue'
import { msg, type Label } from '@/core/i18n/message'
import {
  areaBetween,
  cornersOf,
  hasSurface,
  wholeOf,
  withArea,
  withoutArea,
  type Area,
} from '@/core/map/areas'
import { MAX_REVEALED_AREAS } from '@/core/map/in-play'
import type { BattleMap } from '@/core/map/map'
import type { MapRules } from '@/core/map/map-rules'
import { withMapInPlay } from '@/core/map/placement'
import { tidy, type Point } from '@/core/map/plane'
import type { Action } from '@/ui/kit/action'
import { t } from '@/ui/kit/i18n'
import { useFight } from '@/ui/features/fight/context'
import { useToasts } from '@/ui/features/workspace/toasts'
import type { MapTool } from './play'

/** What the GM lets the players see of the map, each change as one undo step. */
export interface Sharing {
  toggle(): void
  /** Takes up the tool that reveals a rectangle, or hides one. */
  frame(way: 'reveal' | 'hide'): void
  /** For the map's menu. */
  actions(): Action[]
}

export function useSharing(
  map: () => BattleMap,
  rules: MapRules,
  take: (tool: MapTool, from?: Point) => unknown,
): Sharing {
  const { id, fight, edit } = useFight()
  const toasts = useToasts()
  const revealed = (): Area[] => fight.value.map?.revealed ?? []

  function keep(label: Label, areas: Area[]): void {
    if (areas.length > MAX_REVEALED_AREAS)
      toasts.show(msg('map.area.tooMany', { limit: MAX_REVEALED_AREAS }), { tone: 'warning' })
    else edit(label, withMapInPlay(fight.value, { revealed: areas }))
  }

  /** To half a cell, so that areas meet exactly. */
  function snapped({ x, y }: Point): Point {
    const { width, height, grid } = map()
    const snap = (at: number, most: number): number =>
      Math.max(0, Math.min(most, (Math.round((2 * at) / grid.size) * grid.size) / 2))
    return tidy({ x: snap(x, width), y: snap(y, height) })
  }

  function frame(way: 'reveal' | 'hide'): void {
    const action = msg(`map.${way}`)
    const hint = msg('map.area.first', { action })
    const from = (corner: Point): MapTool => ({
      hint,
      preview(point) {
        const area = areaBetween(snapped(corner), snapped(point))
        const size = msg('map.extent', {
          width: area.width,
          height: msg(`map.length.${rules.unit}`, { length: area.height }),
        })
        return {
          notes: [{ text: msg('map.area.second', { action, size }) }],
          marks: [{ kind: 'area', points: cornersOf(area), tone: way === 'reveal' ? 'good' : 'bad' }],
        }
      },
      pick(point) {
        const area = areaBetween(snapped(corner), snapped(point))
        if (hasSurface(area)) keep(action, (way === 'reveal' ? withArea : withoutArea)(revealed(), area))
      },
    })
    take({
      hint,
      from,
      preview: () => ({ notes: [{ text: hint }], marks: [] }),
      pick: (point) => take(from(point), point),
    })
  }

  function toggle(): void {
    const shared = !fight.value.map?.shared
    edit(msg(shared ? 'map.share' : 'map.unshare'), withMapInPlay(fight.value, { shared }))
    if (shared && revealed().length === 0) toasts.show(msg('map.shared.nothingYet'))
  }

  const copy = async (forGm: boolean): Promise<void> =>
    (await import('./copy-picture')).copyPicture({ id, type: 'fight', data: fight.value }, forGm)

  const actions = (): Action[] => [
    ...(fight.value.map?.shared
      ? [
          {
            label: t('map.revealAll'),
            icon: Grid2x2Check,
            run: () => keep(msg('map.revealAll'), [wholeOf(map())]),
          },
          { label: t('map.hideAll'), icon: Grid2x2X, run: () => keep(msg('map.hideAll'), []) },
        ]
      : []),
    { label: t('map.copy'), icon: Copy, run: () => copy(false) },
    { label: t('map.copy.gm'), icon: Copy, run: () => copy(true) },
  ]

  return { toggle, frame, actions }
}
