// A map as plain shapes, which the screen, the paper and a copied picture all draw alike.
import { cornersOf, type Area } from './areas'
import { centreOfHex, cornersOfHex, hexesOf } from './grid'
import type { Ink } from './inks'
import { featuresOf, type BattleMap, type FeatureOf, type Going, type Strength } from './map'
import { ahead, bearing, between, centreOf, distance, segmentsOf, tidy, type Point } from './plane'
import type { MapRules } from './map-rules'

export interface Shape {
  /** SVG path data, in the map's unit. */
  path: string
  ink: Ink
  opacity: number
  /** In pixels, whatever the scale. A shape without one is filled. */
  width?: number
  /** Likewise. */
  dash?: number[]
}

interface Caption {
  /** Its centre. */
  at: Point
  text: string
  ink: Ink
  small: boolean
}

export interface Drawing {
  width: number
  height: number
  /** From the bottom up, over the picture or the `ground` ink. */
  shapes: Shape[]
  captions: Caption[]
}

const MOST_GRID_CELLS = 20_000
/** Hatching tells the going without colour: the harder, the denser. */
const HATCHES: Record<Going, { spacing: number; slants: number[] }> = {
  open: { spacing: 1, slants: [] },
  rough: { spacing: 2, slants: [1] },
  difficult: { spacing: 1, slants: [1] },
  impassable: { spacing: 1, slants: [1, -1] },
}
const COVER_LINES: Record<Strength, Pick<Shape, 'width' | 'dash'>> = {
  1: { width: 2.5, dash: [0.1, 5] },
  2: { width: 2.5, dash: [6, 5] },
  3: { width: 5, dash: [2, 6] },
  4: { width: 4.5 },
  5: { width: 7 },
}

export function pathOf(points: readonly Point[], closed = false): string {
  const steps = points.map(tidy).map(({ x, y }) => `${x} ${y}`)
  return `M${steps.join('L')}${closed ? 'Z' : ''}`
}

export const veilOf = (areas: readonly Area[]): string =>
  areas.map((it) => pathOf(cornersOf(it), true)).join('')

/** A round length for a scale bar. */
export function roundLength(most: number): number {
  const power = 10 ** Math.floor(Math.log10(most))
  return power * ([5, 2].find((it) => it * power <= most) ?? 1)
}

/** Diagonals across a polygon, along which `x + slant * y` is constant. */
function hatching(outline: readonly Point[], spacing: number, slant: number): string {
  const offsetOf = ({ x, y }: Point): number => x + slant * y
  const offsets = outline.map(offsetOf).sort((a, b) => a - b)
  const edges = segmentsOf(outline, true)
  let path = ''
  for (let at = Math.ceil((offsets[0] ?? 0) / spacing) * spacing; at < (offsets.at(-1) ?? 0); at += spacing) {
    const cuts = edges
      .filter(([a, b]) => offsetOf(a) > at !== offsetOf(b) > at)
      .map(([a, b]) => between(a, b, (at - offsetOf(a)) / (offsetOf(b) - offsetOf(a))))
      .sort((a, b) => a.x - b.x)
    for (let first = 0; first < cuts.length; first += 2) path += pathOf(cuts.slice(first, first + 2))
  }
  return path
}

function groundShapes(
  { points, surface: ink, going, blocksSight }: FeatureOf<'ground'>,
  map: BattleMap,
): Shape[] {
  const path = pathOf(points, true)
  const { spacing, slants } = HATCHES[going]
  const apart = (spacing * Math.max(map.width, map.height)) / 60
  return [
    // It replaces the ground below it, but never hides a picture.
    ...(map.pictureId ? [] : [{ path, ink: 'ground', opacity: 1 } as const]),
    { path, ink, opacity: blocksSight ? 0.42 : 0.2 },
    { path: slants.map((it) => hatching(points, apart, it)).join(''), ink, opacity: 0.45, width: 1 },
    { path, ink, opacity: 0.6, width: 1 },
  ]
}

function gridPath(map: BattleMap): string {
  const { width, height, grid } = map
  if (grid.kind === 'none' || (width * height) / grid.size ** 2 > MOST_GRID_CELLS) return ''
  if (grid.kind === 'hex')
    return hexesOf(map)
      .map((hex) => pathOf(cornersOfHex(centreOfHex(hex, grid.size), grid.size), true))
      .join('')
  const ticks = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / grid.size) - 1 }, (_, at) => +((at + 1) * grid.size).toFixed(3))
  return [
    ...ticks(width).map((x) => `M${x} 0V${height}`),
    ...ticks(height).map((y) => `M0 ${y}H${width}`),
  ].join('')
}

/** An open door stands ajar on its first end. */
function doorPath({ points: [hinge, latch], open }: FeatureOf<'door'>): string {
  if (!hinge || !latch) return ''
  return pathOf([hinge, open ? ahead(hinge, bearing(hinge, latch) - 70, distance(hinge, latch)) : latch])
}

function captionsOf(map: BattleMap, size: number, coverMark: MapRules['coverMark']): Caption[] {
  return map.features.flatMap((feature): Caption | [] => {
    const { kind, name, points } = feature
    const at = centreOf(points)
    if (kind === 'label') return { at, text: name, ink: 'words', small: false }
    if (kind === 'objective') return { at: ahead(at, 90, size * 2.2), text: name, ink: kind, small: false }
    if (kind === 'level') {
      const text = feature.level < 0 ? `▼${-feature.level}` : `▲${feature.level}`
      return { at: between(points[0] ?? at, at, 0.3), text, ink: kind, small: true }
    }
    if (kind === 'ground' && feature.strength !== 0)
      return { at, text: coverMark(feature.strength), ink: feature.surface, small: true }
    const middle = segmentsOf(points)[Math.floor((points.length - 1) / 2)]
    if (kind !== 'cover' || !middle) return []
    const beside = ahead(between(...middle), bearing(...middle) - 90, size * 1.5)
    return { at: beside, text: coverMark(feature.strength, feature.height), ink: kind, small: true }
  })
}

/** A picture may be of any colour, so a line over one gets an edge. */
const cased = (line: Shape): Shape[] => [
  { ...line, ink: 'ground', opacity: 0.75, width: (line.width ?? 0) + 2.5 },
  line,
]

export function drawingOf(map: BattleMap, coverMark: MapRules['coverMark']): Drawing {
  const { width, height } = map
  const size = Math.max(width, height) / 80
  const walls = (blocksSight: boolean): string =>
    featuresOf(map, 'wall')
      .flatMap((it) => (it.blocksSight === blocksSight ? pathOf(it.points) : []))
      .join('')
  const diamond = (at: Point, radius: number): string =>
    pathOf(
      [0, 90, 180, 270].map((angle) => ahead(at, angle, radius)),
      true,
    )
  const lines: Shape[] = [
    ...featuresOf(map, 'cover').map(({ points, strength }): Shape => ({
      path: pathOf(points),
      ink: 'cover',
      opacity: 1,
      ...COVER_LINES[strength],
    })),
    { path: walls(false), ink: 'wall', opacity: 0.8, width: 1.5, dash: [4, 3] },
    { path: walls(true), ink: 'wall', opacity: 1, width: 3 },
    { path: featuresOf(map, 'door').map(doorPath).join(''), ink: 'door', opacity: 1, width: 3.5 },
  ]
  const shapes: Shape[] = [
    ...featuresOf(map, 'ground').flatMap((it) => groundShapes(it, map)),
    ...featuresOf(map, 'level').flatMap(({ points }): Shape[] => [
      { path: pathOf(points, true), ink: 'level', opacity: 0.1 },
      { path: pathOf(points, true), ink: 'level', opacity: 0.9, width: 1.5, dash: [9, 3, 1, 3] },
    ]),
    { path: gridPath(map), ink: 'grid', opacity: 0.16, width: 1 },
    ...(map.pictureId ? lines.flatMap(cased) : lines),
    ...featuresOf(map, 'objective').flatMap(({ points }): Shape[] => [
      { path: diamond(centreOf(points), size * 1.2), ink: 'objective', opacity: 1, width: 1.5 },
      { path: diamond(centreOf(points), size * 0.5), ink: 'objective', opacity: 1 },
    ]),
  ]
  return {
    width,
    height,
    shapes: shapes.filter(({ path }) => path !== ''),
    captions: captionsOf(map, size, coverMark).filter(({ text }) => text !== ''),
  }
}
