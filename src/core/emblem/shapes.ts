import { chunk } from 'es-toolkit/array'

export const EMBLEM_SIZE = { width: 100, height: 120 }

/** A filled path of absolute `M`, `L`, `C` and `Z`, in the emblem's colour thinned to `strength`, from 0 to 1. */
export interface Layer {
  path: string
  strength: number
}

/** Strengths. What is drawn in `GROUND` is cut out of what lies under it. */
export const [GROUND, FAINT, HALF, STRONG, FULL] = [0.1, 0.26, 0.52, 0.76, 1]

type Point = [x: number, y: number]

/** Polygons, with x counted from the middle. */
export interface Shape {
  polygons: Point[][]
  strength: number
}

/** One of these is drawn, by the character's id. */
export type Choice = Shape[][]

const pointsIn = (numbers: string): Point[] => chunk(numbers.split(' ').map(Number), 2) as Point[]
const mirrored = (points: Point[]): Point[] => points.map(([x, y]): Point => [-x, y]).reverse()

export const one = (strength: number, ...polygons: string[]): Shape => ({
  strength,
  polygons: polygons.map(pointsIn),
})

/** From its right half, top to bottom. */
export const whole = (strength: number, ...halves: string[]): Shape => ({
  strength,
  polygons: halves.map(pointsIn).map((half) => [...half, ...mirrored(half)]),
})

/** Each with its reflection. */
export const twin = (strength: number, ...rights: string[]): Shape => ({
  strength,
  polygons: rights.map(pointsIn).flatMap((right) => [right, mirrored(right)]),
})

export function disc(strength: number, x: number, y: number, radius: number): Shape {
  const corners = radius > 8 ? 24 : 8
  const at = (corner: number): Point => {
    const angle = (2 * Math.PI * corner) / corners
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]
  }
  return { strength, polygons: [Array.from({ length: corners }, (_, corner) => at(corner))] }
}

/** `side` is 1, or -1 for the mirror image. */
export function layerOf({ polygons, strength }: Shape, side: number): Layer {
  const placed = ([x, y]: Point): string =>
    `${Number((EMBLEM_SIZE.width / 2 + side * x).toFixed(1))} ${Number(y.toFixed(1))}`
  return { strength, path: polygons.map((points) => `M${points.map(placed).join('L')}Z`).join('') }
}
