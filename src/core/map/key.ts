// What the strokes and the tokens of a printed or copied map stand for.
import { uniqBy } from 'es-toolkit/array'
import { hashOf } from '@/core/data/hash'
import { labelled, msg, type Label } from '@/core/i18n/message'
import { drawingOf, pathOf } from './drawing'
import type { Feature } from './map'
import type { MapRules } from './map-rules'
import { PLATE_COLOURS, strokesOf, tokenPlate, type Plate } from './plate'
import type { Scene } from './scene'

export interface KeyLine {
  /** In pixels, within `SAMPLE`. */
  sample: Plate
  /** The first is what it is, and the others say more. */
  words: Label[]
}

export const SAMPLE = { width: 32, height: 20 }
/** A map this wide has its hatching and its objectives at a size that suits a sample. */
const SAMPLE_MAP_SIDE = 360
const MOST_FEATURE_LINES = 20

const MIDDLE = { x: SAMPLE.width / 2, y: SAMPLE.height / 2 }
const LINE = [4, SAMPLE.width - 4].map((x) => ({ ...MIDDLE, x }))
const PATCH = [...LINE.map((it) => ({ ...it, y: 3 })), ...LINE.toReversed().map((it) => ({ ...it, y: 17 }))]

function wordsOf(feature: Feature, { coverMark, coverName }: MapRules): Label[] {
  switch (feature.kind) {
    case 'label':
      return []
    case 'wall':
      return [msg(feature.blocksSight ? 'map.key.wall' : 'map.key.fence')]
    case 'cover':
      return [labelled(msg('map.key.cover'), coverName(feature.strength))]
    case 'ground':
      return [
        msg('map.key.surface', { surface: feature.surface }),
        ...(feature.going === 'open' ? [] : [msg('map.key.going', { going: feature.going })]),
        ...(feature.strength === 0 ? [] : [msg('map.key.within', { mark: coverMark(feature.strength) })]),
        ...(feature.blocksSight ? [msg('map.key.screen')] : []),
      ]
    default:
      return [msg(`map.key.${feature.kind}`)]
  }
}

function featureLines({ map, rules }: Scene): KeyLine[] {
  const kinds = uniqBy(
    map.features.map((feature) => ({ feature, words: wordsOf(feature, rules) })),
    ({ words }) => hashOf(words),
  )
  return kinds
    .filter(({ words }) => words.length > 0)
    .slice(0, MOST_FEATURE_LINES)
    .map(({ feature, words }) => {
      const { kind } = feature
      const points = kind === 'objective' ? [MIDDLE] : kind === 'ground' || kind === 'level' ? PATCH : LINE
      const alone = {
        ...{ ...map, width: SAMPLE_MAP_SIDE, height: SAMPLE_MAP_SIDE },
        grid: { kind: 'none', size: 1 } as const,
        features: [{ ...feature, points, ...(kind === 'door' && { open: false }) }],
      }
      return { words, sample: strokesOf(drawingOf(alone, rules.coverMark)) }
    })
}

export function keyOf(scene: Scene): Record<'figures' | 'terrain', KeyLine[]> {
  const figures = scene.figures.map((figure): KeyLine => {
    const { name, hidden, out, aboard, place } = figure
    return {
      sample: tokenPlate({ ...figure, radius: 0, place: { ...MIDDLE, facing: 0 } }, 0.92, false),
      words: [
        name.trim() || msg('character.unnamed'),
        ...(hidden ? [msg('fight.hidden')] : []),
        ...(out ? [msg('map.key.out')] : []),
        ...(place.level === undefined ? [] : [msg('map.level', { level: place.level })]),
        ...(aboard.length > 0 ? [msg('map.aboard', { names: aboard.map((it) => it.name) })] : []),
      ],
    }
  })
  const veil = { path: pathOf(PATCH, true), colour: PLATE_COLOURS.veil, opacity: 1 }
  return {
    figures,
    terrain: [
      ...featureLines(scene),
      ...(scene.veiled.length > 0 ? [{ sample: [veil], words: [msg('map.key.veil')] }] : []),
    ],
  }
}
