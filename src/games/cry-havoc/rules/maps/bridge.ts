import { cover, ground, label, level, objective, type Sketch } from '@/core/map/sketch'
import { northOf, patch, westOf } from './on-hexes'

const WOOD = { going: 'difficult', surface: 'plants', strength: 3, blocksSight: true } as const

export const BRIDGE: Sketch = {
  name: { fr: 'Le pont aux Saules', en: 'Willow Bridge' },
  ...{ width: 22.4, height: 15, grid: { kind: 'hex', size: 1 } },
  strokes: [
    ground(
      patch(
        0,
        [12, 13],
        [11, 12],
        [11, 12],
        [10, 11],
        [11, 12],
        [10, 11],
        [10, 11],
        [10, 11],
        [10, 11],
        [10, 11],
        [11, 12],
        [10, 11],
        [10, 11],
        [9, 10],
        [9, 10],
        [8, 9],
        [9, 10],
      ),
      { going: 'impassable', surface: 'water' },
      ['Rivière', 'River'],
    ),
    ground(patch(13, [9, 10], [9, 10]), { going: 'difficult', surface: 'water' }, ['Gué', 'Ford']),
    ground(patch(7, [0, 21], [0, 21]), { surface: 'road' }, ['Route', 'Road']),
    ground(patch(1, [2, 4], [2, 6], [2, 5], [4, 5]), WOOD, ['Bois', 'Wood']),
    ground(patch(12, [17, 19], [16, 19], [17, 20]), WOOD, ['Saulaie', 'Willows']),
    ground(patch(11, [4, 6], [4, 7], [5, 6]), { going: 'rough', surface: 'plants', strength: 1 }, [
      'Ajoncs',
      'Gorse',
    ]),
    level(1, patch(2, [16, 18], [15, 18], [16, 19], [16, 18]), ['Butte', 'Knoll']),
    cover(3, westOf(14, 9, 11), ['Muret', 'Low wall']),
    cover(2, northOf(6, 5, 8), ['Haie', 'Hedge']),
    objective('11,7.07', ['Pont', 'Bridge']),
    label('10.2,12.3', ['Gué', 'Ford']),
  ],
}
