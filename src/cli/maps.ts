// What the command line says of a file's maps. Every figure is in the map's grid cells.
import { featuresOf, type BattleMap } from '@/core/map/map'
import { segmentsOf } from '@/core/map/plane'
import { ofType, type AnyRecord } from '@/core/records/records'
import type { Context } from './terminal'

type Line = [x1: number, y1: number, x2: number, y2: number]

function outlineOf(map: BattleMap): {
  name: string
  width: number
  height: number
  walls: Line[]
  doors: Line[]
} {
  const cells = (length: number): number => Math.round((length / map.grid.size) * 1000) / 1000
  const lines = (kind: 'wall' | 'door'): Line[] =>
    featuresOf(map, kind)
      .flatMap(({ points }) => segmentsOf(points))
      .map(([a, b]) => [cells(a.x), cells(a.y), cells(b.x), cells(b.y)])
  return {
    name: map.name,
    width: cells(map.width),
    height: cells(map.height),
    walls: lines('wall'),
    doors: lines('door'),
  }
}

export const mapOutlines = (records: readonly AnyRecord[]): ReturnType<typeof outlineOf>[] =>
  ofType(records, 'map').map(({ data }) => outlineOf(data))

export const mapLines = ({ words }: Context, records: readonly AnyRecord[]): string[] =>
  mapOutlines(records).map(
    ({ walls, doors, ...map }) =>
      `  ${words.t('making.checked', { ...map, walls: walls.length, doors: doors.length })}`,
  )
