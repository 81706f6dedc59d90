import { standingPoint } from '@/core/map/grid'
import type { BattleMap } from '@/core/map/map'
import { msg, type Message } from '@/core/i18n/message'
import { tidy, toTenth, type Point } from '@/core/map/plane'
import type { Ending } from './ending'

/** How many figures of each camp fall in one cell of the map, in the mean fight. */
export interface Falls extends Point {
  friends: number
  enemies: number
}

/** Along the map's longer side, so that a fine grid does not scatter the count. */
const MOST_CELLS = 40

export const cellSizeOf = ({ width, height, grid }: BattleMap): number =>
  grid.kind === 'hex' ? grid.size : Math.max(grid.size, Math.max(width, height) / MOST_CELLS)

export class FallCount {
  private readonly cells = new Map<string, Falls>()

  constructor(private readonly map: BattleMap) {}

  add(falls: NonNullable<Ending['falls']>): void {
    const { grid } = this.map
    const size = cellSizeOf(this.map)
    const middle = (value: number): number => (Math.floor(value / size) + 0.5) * size
    for (const fall of falls) {
      const at =
        grid.kind === 'hex' ? standingPoint(fall, grid) : tidy({ x: middle(fall.x), y: middle(fall.y) })
      const cell = this.cells.get(`${at.x},${at.y}`) ?? { ...at, friends: 0, enemies: 0 }
      cell[fall.friendly ? 'friends' : 'enemies']++
      this.cells.set(`${at.x},${at.y}`, cell)
    }
  }

  /** The deadliest first. */
  means(runs: number): Falls[] {
    return [...this.cells.values()]
      .map((it) => ({ ...it, friends: it.friends / runs, enemies: it.enemies / runs }))
      .sort((a, b) => b.friends + b.enemies - a.friends - a.enemies)
  }
}

export const describeWorst = ({ x, y, friends, enemies }: Falls): Message =>
  msg('simulator.falls.worst', {
    x: toTenth(x),
    y: toTenth(y),
    count: Math.round((friends + enemies) * 100) / 100,
  })
