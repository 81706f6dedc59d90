import {
  cover,
  door,
  fence,
  ground,
  label,
  level,
  objective,
  wall,
  type Name,
  type Sketch,
} from '@/core/map/sketch'

const TREES: Name = ['bosquet', 'trees']
const ROCKS: Name = ['rochers', 'rocks']
const HILL: Name = ['colline', 'hill']
const WINDOW: Name = ['fenêtre', 'window']
const WOODED = { surface: 'plants', going: 'rough', strength: 1 } as const

/** The sample ambush's. It follows the sketch in resources/examples/ford.svg, at 7 cm to its unit. */
export const FORD: Sketch = {
  name: { fr: 'Le gué', en: 'The ford' },
  width: 84,
  height: 50,
  grid: { kind: 'square', size: 2 },
  strokes: [
    ground(
      '0,19 10,18.6 20,20.3 30,22.3 39,23 50,22.5 59,23.1 67,25 75,27 84,27.4 84,31.4 75,31 66,29 58,27.1 50,26.5 39,27 29,26.3 20,24.3 10,22.6 0,23',
      { surface: 'road' },
      ['route', 'road'],
    ),
    ground(
      '33,0 35,6 38,11.5 39.5,17 39,23 39,29.5 41,36 44.5,42 49,50 57.5,50 53.5,42 50.5,35.5 49.5,29.5 50,23.5 50,17 47.5,11.5 44,6 41,0',
      { surface: 'water', going: 'impassable' },
      ['rivière', 'river'],
    ),
    ground('39.1,21.8 50,21.4 50,23.5 49.7,27.6 39,28 39,23', { surface: 'water', going: 'rough' }, [
      'gué',
      'ford',
    ]),
    ground('40,33 44,32.5 47.5,33.5 48,35.5 45,37 42,37.8 41,36', { surface: 'road', going: 'rough' }, [
      'banc de sable',
      'sandbank',
    ]),
    ground('24,29 28,27.3 31,27.4 33,33.5 37,35 37,39 31,42 26,39.5 23,34', WOODED, TREES),
    ground('3,5 8,2 13,3.5 11,8 6,11 3,9', WOODED, TREES),
    ground('60,39 66,36.5 73,37 74,42 69,46.5 62,45', { ...WOODED, blocksSight: true }, [
      'fourré',
      'thicket',
    ]),
    ground('35,16 39.3,16.2 39.5,17 39.2,20.8 35.5,20.5 34.3,18', WOODED, ['roseaux', 'reeds']),
    level(1, '62,11 68.5,14.5 77,14 84,15 84,0 58,0 58.5,5', HILL),
    level(2, '84,11 84,0 62,0 62.5,4 65,8.5 70,10.5 77,10', HILL),
    level(1, '8,32 16,34 22,39.5 24,45 24,50 0,50 0,33', ['butte', 'knoll']),

    wall('15,16 12,16 12,8 23,8 23,10'),
    fence('23,10 23,12', WINDOW),
    wall('23,12 23,16 21.5,16'),
    fence('21.5,16 19.5,16', WINDOW),
    wall('19.5,16 17,16'),
    door('15,16 17,16', ['porte de la station', 'station door']),
    wall('18,8 18,11'),
    door('18,11 18,13', ['porte du bureau', 'office door'], true),
    wall('18,13 18,16'),
    wall('25,16 24,16 24,12 28,12 28,16 27,16'),
    door('25,16 27,16', ['trappe de la citerne', 'cistern hatch']),

    cover(3, '28,14 38,14', ['conduite', 'pipeline']),
    cover(2, '30.4,26.8 31.6,30.4 32.2,33.6 33.4,36.6', ['tronc abattu', 'fallen trunk']),
    cover(2, '44.5,33.2 47,34.2', ['barque échouée', 'stranded boat']),
    cover(4, '53,17.5 52,19.5 52.6,21.2', ROCKS),
    cover(4, '52.6,28.6 53,31 55,32.5', ROCKS),
    cover(2, '64,6.2 65.5,8.4 67.6,9', ['éboulis', 'scree']),
    cover(3, '64,21.5 69,22.8', ['muret', 'low wall']),
    cover(4, '15,35.5 18.5,37.5', ROCKS),
    objective('37,25', ['Gué', 'Ford']),
    label('20,6', ['Station de pompage', 'Pump station']),
    label('75,4', ['Colline', 'Hill']),
  ],
}
