import { memoize } from 'es-toolkit/function'
import { keyedDice } from '@/core/dice/step'
import type { Emblem } from './emblem'
import { FIELDS } from './fields'
import { FIGURES } from './figures'
import { MARK_GRID, MARKS, type Mark } from './marks'
import { EMBLEM_SIZE, FULL, GROUND, layerOf, type Choice, type Layer, type Shape } from './shapes'

const FRAME = 'M16 0L100 0L100 104.4L84 120L0 120L0 15.6Z'
const ON_CHEST = { size: 21, top: 95, strength: GROUND }
const ALONE = { size: 70, top: 25, strength: FULL }

function markLayer(mark: Mark, { size, top, strength }: typeof ALONE): Layer {
  const left = (EMBLEM_SIZE.width - size) / 2
  const scaled = (start: number, at: string): string => (start + (Number(at) * size) / MARK_GRID).toFixed(1)
  const placed = (_: string, x: string, y: string): string => `${scaled(left, x)} ${scaled(top, y)}`
  return { strength, path: MARKS[mark].replace(/([\d.]+) ([\d.]+)/g, placed) }
}

/** A roster draws the same few shapes over and over. */
const facing = memoize((shape: Shape) => ({ right: layerOf(shape, 1), left: layerOf(shape, -1) }))

/** The one drawing of an emblem, back to front, for the screen and for paper. */
export function layersOf({ id, likeness: { figure, field, mark } }: Emblem): Layer[] {
  const dice = keyedDice('emblem', id)
  const side = dice(2) === 1 ? 'right' : 'left'
  const choices: Choice[] = [FIELDS[field], ...FIGURES[figure]]
  const shapes = choices.flatMap((choice) => choice[dice(choice.length) - 1] ?? [])
  return [
    { path: FRAME, strength: GROUND },
    ...shapes.map((shape) => facing(shape)[side]),
    ...(mark ? [markLayer(mark, figure === 'sign' ? ALONE : ON_CHEST)] : []),
  ]
}
