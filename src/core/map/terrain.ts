import type { BattleMap, Feature, Going } from './map'
import type { Point } from './plane'

/** One stretch of a wall, a door, a cover or an area's outline. */
export interface Edge {
  a: Point
  b: Point
  feature: Feature
}

export interface Crossing {
  feature: Feature
  /** How far along the line, from 0 to 1. */
  share: number
}

/** What the search for a path asks of a map's geometry. */
export interface Terrain {
  map: BattleMap
  edgesNear(a: Point, b: Point, margin?: number): Edge[]
  crossingsAmong(from: Point, to: Point, edges: readonly Edge[]): Crossing[]
  goingAt(point: Point): Going
  levelAt(point: Point): number
  onMap(point: Point): Point
}
