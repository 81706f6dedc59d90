// Terrain that follows the edges of hexes, so that no hex is half in it. A cell is a column and a row, from 0.
import { centreOfHex, HEX_RADIUS, type Hex } from '@/core/map/grid'
import { ahead } from '@/core/map/plane'
import { beside, DIRECTIONS, keyOf, SIDE } from '@/games/cry-havoc/rules/fight/map/hexes'

export const cell = (column: number, row: number): Hex => ({ q: column - Math.floor(row / 2), r: row })

/** The corner before a side, going clockwise. */
function corner(hex: Hex, side: number): string {
  const { q, r } = hex
  const origin = centreOfHex({ q: 0, r: 0 }, 1)
  const centre = { x: origin.x + q + r / 2, y: origin.y + (r * Math.sqrt(3)) / 2 }
  const { x, y } = ahead(centre, side * SIDE - 30, HEX_RADIUS)
  return [x, y].map((it) => Math.max(0, Math.round(it * 1000) / 1000)).join()
}

/** The outline of some rows of cells, each given by its first and last column. */
export function patch(top: number, ...rows: [first: number, last: number][]): string {
  const hexes = rows.flatMap(([first, last], at) =>
    Array.from({ length: last - first + 1 }, (_, column) => cell(first + column, top + at)),
  )
  const inside = new Set(hexes.map(keyOf))
  const next = new Map(
    hexes.flatMap((hex) =>
      DIRECTIONS.filter((side) => !inside.has(keyOf(beside(hex, side)))).map(
        (side) => [corner(hex, side), corner(hex, side + 1)] as const,
      ),
    ),
  )
  const outline = new Set([...next.keys()].slice(0, 1))
  for (const point of outline) outline.add(next.get(point) ?? point)
  return [...outline].join(' ')
}

/** The line down the left of a column, from one row to another. */
export function westOf(column: number, top: number, bottom: number): string {
  const rows = Array.from({ length: bottom - top + 1 }, (_, at) => cell(column, top + at))
  return rows.flatMap((hex) => [corner(hex, 4), corner(hex, 3)]).join(' ')
}

/** The line along the top of a row, from one column to another. */
export function northOf(row: number, first: number, last: number): string {
  const hexes = Array.from({ length: last - first + 1 }, (_, at) => cell(first + at, row))
  return [...hexes.flatMap((hex) => [corner(hex, 4), corner(hex, 5)]), corner(cell(last, row), 0)].join(' ')
}
