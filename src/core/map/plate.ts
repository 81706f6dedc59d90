// A scene as flat strokes and words on a light ground, for whatever has no style sheet: paper, or a copied picture.
import { drawingOf, pathOf, veilOf, type Drawing, type Shape } from './drawing'
import { INKS } from './inks'
import { ahead, type Point } from './plane'
import type { Scene, SceneFigure } from './scene'

/** Colours are written `#rrggbb`. */
export type Stroke = Omit<Shape, 'ink'> & { colour: string }

export interface Lettering {
  /** Its centre. */
  at: Point
  text: string
  colour: string
  /** In pixels. */
  size: number
  /** It needs a light ground of its own to be read over the terrain. */
  backed: boolean
}

/** From the bottom up. */
export type Plate = (Stroke | Lettering)[]

export const PLATE_COLOURS = {
  ground: INKS.ground[0],
  words: INKS.wall[0],
  veil: '#c9cdd0',
  friend: '#16609f',
  foes: ['#b02a20', '#865200', '#22682f', '#505c66'],
  out: '#8a9299',
  white: '#ffffff',
} as const
/** In pixels. */
const LEAST_TOKEN_RADIUS = 9

const circle = (at: Point, radius: number): string =>
  pathOf(
    Array.from({ length: 40 }, (_, step) => ahead(at, step * 9, radius)),
    true,
  )

export const strokesOf = ({ shapes }: Drawing): Stroke[] =>
  shapes.map(({ ink, ...shape }) => ({ ...shape, colour: INKS[ink][0] }))

/** As on the screen, a friend is round and a foe square. A hidden figure is hollow, and one that is out is struck. */
export function tokenPlate(figure: SceneFigure, pixel: number, pointed = true): Plate {
  const { place, friendly, rank, out, hidden, tag } = figure
  const { friend, foes, white } = PLATE_COLOURS
  const colour = out ? PLATE_COLOURS.out : friendly ? friend : (foes[rank % foes.length] ?? foes[0])
  const radius = Math.max(figure.radius, LEAST_TOKEN_RADIUS * pixel)
  const corners = [45, 135, 225, 315].map((angle) => ahead(place, angle, radius * 1.27))
  const path = friendly ? circle(place, radius) : pathOf(corners, true)
  const slant = Math.abs(Math.sin((place.facing * Math.PI) / 90))
  const rim = ahead(place, place.facing, radius * (friendly ? 0.92 : 0.85 + 0.15 * slant))
  const nose = [
    ahead(rim, place.facing - 90, 5 * pixel),
    ahead(rim, place.facing, 8 * pixel),
    ahead(rim, place.facing + 90, 5 * pixel),
  ]
  const isHollow = hidden || out
  return [
    { path, colour: white, opacity: 1, width: 3.5 },
    ...(pointed && !out ? [{ path: pathOf(nose, true), colour, opacity: 1 }] : []),
    { path, colour: isHollow ? white : colour, opacity: 1 },
    { path, colour, opacity: 1, width: 1.5, ...(hidden && { dash: [2.5, 3] }) },
    ...(out
      ? [{ path: pathOf([135, 315].map((it) => ahead(place, it, radius))), colour, opacity: 0.7, width: 1 }]
      : []),
    {
      ...{ at: place, text: tag, backed: false, size: Math.min(11.5, 25 / Math.max(1, tag.length)) },
      colour: out ? PLATE_COLOURS.words : hidden ? colour : white,
    },
  ]
}

/** All that goes over the map's picture, or its ground. `pixel` is the size of one in the map's unit. */
export function plateOf({ map, rules, veiled, figures, blast }: Scene, pixel: number): Plate {
  const drawing = drawingOf(map, rules.coverMark)
  const [danger] = PLATE_COLOURS.foes
  const crater = blast && circle(blast, blast.radius)
  const veil = veilOf(veiled)
  return [
    ...strokesOf(drawing),
    ...(veil ? [{ path: veil, colour: PLATE_COLOURS.veil, opacity: 1 }] : []),
    ...drawing.captions.map(({ at, text, ink, small }) => ({
      ...{ at, text: small ? text : text.toUpperCase(), colour: INKS[ink][0] },
      ...{ size: small ? 10 : 12, backed: true },
    })),
    ...(crater
      ? [
          { path: crater, colour: danger, opacity: 0.08 },
          { path: crater, colour: danger, opacity: 1, width: 1.25, dash: [5, 5] },
        ]
      : []),
    ...figures.toSorted((a, b) => Number(b.out) - Number(a.out)).flatMap((it) => tokenPlate(it, pixel)),
  ]
}
