// A short way to write a ready-made map. Points are written as in SVG: `'0,0 10,0 10,5'`.
import type { Bilingual, Language } from '@/core/i18n/text'
import type { Feature, FeatureOf, Layout, Strength } from './map'
import { tidy, ahead, type Point } from './plane'

type Facts<Kind extends Feature['kind']> = Omit<FeatureOf<Kind>, 'id' | 'name' | 'kind' | 'points'>
type Stroke = (id: string, language: Language) => Feature
/** French, then English. */
export type Name = readonly [fr: string, en: string]

export interface Sketch extends Pick<Layout, 'width' | 'height' | 'grid'> {
  name: Bilingual
  strokes: Stroke[]
}

const pointsOf = (written: string): Point[] =>
  written.split(' ').map((pair) => {
    const [x = 0, y = 0] = pair.split(',').map(Number)
    return { x, y }
  })

function stroke<Kind extends Feature['kind']>(
  kind: Kind,
  at: string,
  facts: Facts<Kind>,
  name?: Name,
): Stroke {
  return (id, language) =>
    ({ id, name: name?.[language === 'fr' ? 0 : 1] ?? '', kind, points: pointsOf(at), ...facts }) as Feature
}

export const box = (left: number, top: number, right: number, bottom: number): string =>
  `${left},${top} ${right},${top} ${right},${bottom} ${left},${bottom}`

export const ring = (x: number, y: number, radius: number): string =>
  Array.from({ length: 8 }, (_, at) => tidy(ahead({ x, y }, 22.5 + at * 45, radius)))
    .map((it) => `${it.x},${it.y}`)
    .join(' ')

/** An outline as a line that comes back to its start. */
export const closed = (outline: string): string => `${outline} ${outline.split(' ')[0]}`

export const wall = (at: string, name?: Name): Stroke => stroke('wall', at, { blocksSight: true }, name)
export const fence = (at: string, name: Name): Stroke => stroke('wall', at, { blocksSight: false }, name)
export const door = (at: string, name: Name, open = false): Stroke => stroke('door', at, { open }, name)
export const cover = (strength: Strength, at: string, name: Name, facts?: Partial<Facts<'cover'>>): Stroke =>
  stroke('cover', at, { strength, height: 1, material: null, ...facts }, name)
export const ground = (at: string, facts: Partial<Facts<'ground'>>, name: Name): Stroke =>
  stroke('ground', at, { going: 'open', surface: 'plain', strength: 0, blocksSight: false, ...facts }, name)
export const level = (height: number, at: string, name: Name): Stroke =>
  stroke('level', at, { level: height }, name)
export const objective = (at: string, name: Name): Stroke => stroke('objective', at, {}, name)
export const label = (at: string, name: Name): Stroke => stroke('label', at, {}, name)

export function layoutOf({ name, strokes, ...frame }: Sketch, language: Language): Layout {
  return { ...frame, name: name[language], features: strokes.map((it, at) => it(`f${at + 1}`, language)) }
}
