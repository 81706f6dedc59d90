import type { Fight, Fighter } from '@/core/fight/fight'
import { MAX_MAP_SIDE, MIN_GRID_SIZE, type Layout } from './map'
import { withMapInPlay } from './placement'
import { tidy, type Point } from './plane'

/** What `rescaled` can multiply a map by, and still give a valid one. */
export function scaleRange({ width, height, grid }: Layout): { least: number; most: number } {
  const cell = grid.kind === 'square' ? grid.size : undefined
  return {
    least: Math.max(1 / Math.min(width, height), cell ? MIN_GRID_SIZE / cell : 0),
    most: MAX_MAP_SIDE / Math.max(width, height, cell ?? 0),
  }
}

/** The same drawing over more or less ground. Squares follow it, but a hex is always one hex. */
export function rescaled<Scaled extends Layout>(map: Scaled, factor: number): Scaled {
  const times = (length: number): number => tidy({ x: length * factor, y: 0 }).x
  return {
    ...map,
    width: times(map.width),
    height: times(map.height),
    grid: map.grid.kind === 'square' ? { ...map.grid, size: times(map.grid.size) } : map.grid,
    features: map.features.map((it) => ({
      ...it,
      points: it.points.map(({ x, y }) => ({ x: times(x), y: times(y) })),
    })),
  }
}

/** A fight whose map has been rescaled: its figures and what is revealed stay on the same spots of the drawing. */
export function onRescaledMap(fight: Fight, factor: number): Fight {
  const moved = <At extends Point>(at: At): At => ({ ...at, ...tidy({ x: at.x * factor, y: at.y * factor }) })
  const follow = (it: Fighter): Fighter => (it.place ? { ...it, place: moved(it.place) } : it)
  const revealed = (fight.map?.revealed ?? []).map((it) => {
    const { x: width, y: height } = moved({ x: it.width, y: it.height })
    return { ...moved(it), width, height }
  })
  const followed = { ...fight, fighters: fight.fighters.map(follow), opening: fight.opening.map(follow) }
  return withMapInPlay(followed, { revealed, blast: undefined })
}
