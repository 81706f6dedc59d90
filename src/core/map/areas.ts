// The revealed part of a map, as rectangles.
import { MAX_REVEALED_AREAS, type MapInPlay } from './in-play'
import { tidy, type Point } from './plane'

export type Area = MapInPlay['revealed'][number]
type Size = Pick<Area, 'width' | 'height'>

/** Half of what a stored point is rounded to. */
export const SLACK = 0.0005

const FRAME_MARGIN = 0.025

export const wholeOf = ({ width, height }: Size): Area => ({ x: 0, y: 0, width, height })

function areaOf(left: number, top: number, right: number, bottom: number): Area {
  const { x: width, y: height } = tidy({ x: right - left, y: bottom - top })
  return { ...tidy({ x: left, y: top }), width, height }
}

export const areaBetween = (a: Point, b: Point): Area =>
  areaOf(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.max(a.x, b.x), Math.max(a.y, b.y))

/** Clockwise from the top left. */
export const cornersOf = ({ x, y, width, height }: Area): Point[] =>
  [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ].map(tidy)

export const hasSurface = ({ width, height }: Area): boolean => width > 0 && height > 0

/** An edge belongs to its area. */
export const isWithin = ({ x, y }: Point, areas: readonly Area[]): boolean =>
  areas.some(
    (it) =>
      x >= it.x - SLACK && x <= it.x + it.width + SLACK && y >= it.y - SLACK && y <= it.y + it.height + SLACK,
  )

export function withoutArea(areas: readonly Area[], cut: Area): Area[] {
  return areas.flatMap((area) => {
    const [right, bottom] = [area.x + area.width, area.y + area.height]
    const [from, to] = [Math.max(area.x, cut.x), Math.min(right, cut.x + cut.width)]
    const [top, foot] = [Math.max(area.y, cut.y), Math.min(bottom, cut.y + cut.height)]
    if (!hasSurface(areaOf(from, top, to, foot))) return area
    return [
      areaOf(area.x, area.y, right, top),
      areaOf(area.x, top, from, foot),
      areaOf(to, top, right, foot),
      areaOf(area.x, foot, right, bottom),
    ].filter(hasSurface)
  })
}

export const withArea = (areas: readonly Area[], added: Area): Area[] =>
  hasSurface(added) ? [...withoutArea(areas, added), added] : [...areas]

/** The same ground, with no two areas overlapping. Should that take too many, the rest stays hidden. */
export const apart = (areas: readonly Area[]): Area[] =>
  areas.reduce<Area[]>((so, it) => (so.length < 2 * MAX_REVEALED_AREAS ? withArea(so, it) : so), [])

/** What the areas leave of a map. */
export const hiddenAreas = (map: Size, areas: readonly Area[]): Area[] =>
  areas.reduce(withoutArea, [wholeOf(map)])

/** Around the areas, with a margin as far as the map allows, so that a figure at their edge is not cut. */
export function boundsOf(areas: readonly Area[], { width, height }: Size): Area {
  const corners = areas.flatMap(cornersOf)
  const margin = Math.max(width, height) * FRAME_MARGIN
  const span = (values: number[], most: number): [number, number] => [
    Math.max(0, Math.min(most, ...values) - margin),
    Math.min(most, Math.max(0, ...values) + margin),
  ]
  const [left, right] = span(
    corners.map(({ x }) => x),
    width,
  )
  const [top, bottom] = span(
    corners.map(({ y }) => y),
    height,
  )
  return areaOf(left, top, right, bottom)
}
