import { closed, cover, door, ground, level, objective, wall, type Sketch } from '@/core/map/sketch'
import { northOf, patch, westOf } from './on-hexes'

export const MANOR: Sketch = {
  name: { fr: 'La motte', en: 'The motte' },
  ...{ width: 22.4, height: 15, grid: { kind: 'hex', size: 1 } },
  strokes: [
    ground(patch(8, [0, 12]), { surface: 'road' }, ['Chemin', 'Track']),
    ground(
      patch(0, [10, 10], [10, 10], [10, 10], [10, 10], [10, 10], [10, 10], [10, 10], [10, 10]),
      { going: 'difficult', surface: 'water' },
      ['Fossé', 'Ditch'],
    ),
    ground(
      patch(9, [10, 10], [10, 10], [10, 10], [10, 10], [10, 10], [10, 10], [10, 10], [10, 10]),
      { going: 'difficult', surface: 'water' },
      ['Fossé', 'Ditch'],
    ),
    ground(patch(2, [2, 6], [2, 6], [2, 6], [2, 6]), { going: 'rough', surface: 'plants', strength: 1 }, [
      'Blés',
      'Wheat',
    ]),
    ground(
      patch(12, [3, 5], [2, 5], [3, 6]),
      { going: 'difficult', surface: 'plants', strength: 3, blocksSight: true },
      ['Bois', 'Wood'],
    ),
    cover(2, northOf(6, 2, 6), ['Haie', 'Hedge']),
    cover(4, `12,0 ${westOf(12, 0, 7)} 12,7.217`, ['Palissade', 'Palisade']),
    door(westOf(12, 8, 8), ['Porte', 'Gate']),
    cover(4, `12,7.794 ${westOf(12, 9, 16)} 12,15`, ['Palissade', 'Palisade']),
    level(1, patch(2, [17, 19], [16, 19], [16, 20], [16, 19], [17, 19]), ['Motte', 'Motte']),
    level(2, patch(3, [17, 18], [17, 19], [17, 18]), ['Sommet', 'Top']),
    wall(closed(patch(12, [16, 19], [16, 18])), ['Grange', 'Barn']),
    objective('18.5,4.04', ['Bannière', 'Banner']),
  ],
}
