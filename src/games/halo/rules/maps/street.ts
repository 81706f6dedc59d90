import {
  box,
  closed,
  cover,
  door,
  fence,
  ground,
  label,
  level,
  objective,
  ring,
  wall,
  type Name,
  type Sketch,
} from '@/core/map/sketch'

const WRECK: Name = ['épave', 'wreck']
const PARAPET: Name = ['parapet', 'parapet']
const RUBBLE: Name = ['gravats', 'rubble']
const SHOP_WINDOW: Name = ['vitrine', 'shop window']
const BARRIER: Name = ['barrage', 'roadblock']

/** A long avenue for marksmen, with roofs above it and buildings to go through instead. */
export const STREET: Sketch = {
  name: { fr: 'L’avenue en ruine', en: 'The ruined avenue' },
  width: 88,
  height: 52,
  grid: { kind: 'square', size: 2 },
  strokes: [
    ground('0,20 30,20 30,0 38,0 38,20 88,20 88,32 38,32 38,52 30,52 30,32 0,32', { surface: 'road' }, [
      'avenue',
      'avenue',
    ]),
    ground('16,33 21,29 27,30 29,36 27,42 20,41', { going: 'difficult', strength: 2 }, RUBBLE),
    ground('60,19 64,16 70,17 69,22 63,23', { going: 'difficult', strength: 2 }, RUBBLE),
    ground(ring(45, 25, 3.5), { going: 'difficult', strength: 3 }, ['cratère', 'crater']),
    ground('50,28 54,25.5 58,27 59,31 55,34 51,32', { surface: 'smoke', strength: 1, blocksSight: true }, [
      'fumée',
      'smoke',
    ]),
    ground(box(42, 44, 60, 50), { surface: 'plants', going: 'rough', strength: 1 }, ['jardin', 'garden']),
    ground(ring(46, 38, 2.6), { surface: 'water', going: 'rough', strength: 3 }, ['fontaine', 'fountain']),
    level(1, box(42, 2, 62, 16), ['parking', 'car park']),
    level(2, box(52, 2, 62, 10), ['toit du parking', 'car park roof']),
    level(1, box(2, 36, 14, 50), ['terrasse', 'terrace']),

    wall('8,16 4,16 4,12'),
    door('4,12 4,10', ['porte de service', 'service door']),
    wall('4,10 4,4 26,4 26,8'),
    door('26,8 26,10', ['porte de la ruelle', 'side door'], true),
    wall('26,10 26,16 24,16'),
    fence('24,16 18,16', SHOP_WINDOW),
    wall('18,16 14,16'),
    door('14,16 12,16', ['entrée du magasin', 'shop door'], true),
    fence('12,16 8,16', SHOP_WINDOW),
    wall('16,4 16,8'),
    wall('16,11 16,16'),
    wall('18,42 18,48 27,48 27,44'),
    wall('66,40 66,36 70,36'),
    fence('70,36 73,36', SHOP_WINDOW),
    wall('73,36 75,36'),
    door('75,36 77,36', ['entrée de la clinique', 'clinic door']),
    wall('77,36 84,36 84,48 66,48 66,42'),
    door('66,42 66,40', ['porte du jardin', 'garden door']),
    wall('74,48 74,43'),
    wall('72,13 72,4 84,4 84,16 78,16'),
    wall(closed('33,26.5 40.5,29 39.7,31.4 32.2,28.9'), ['autobus', 'bus']),

    cover(4, '42,6 42,16 54,16', PARAPET),
    cover(4, '52,5 52,10 59,10', PARAPET),
    cover(4, '5,36 14,36 14,44', PARAPET),
    cover(3, '12,22 13,26', WRECK),
    cover(3, '23,22.5 25.5,25.5', WRECK),
    cover(3, '32,11 36,12.5', WRECK),
    cover(3, '32,42 36,40.5', WRECK),
    cover(3, '63,27 62,30.5', WRECK),
    cover(5, '75,20 74,24.5', BARRIER),
    cover(5, '74,27.5 75,32', BARRIER),
    cover(2, '54,39 59,39', ['étals', 'stalls']),
    objective('79,41', ['Clinique', 'Clinic']),
    objective('45,19', ['Balise', 'Beacon']),
    label('10,9', ['Magasin', 'Shop']),
    label('52,13', ['Parking', 'Car park']),
  ],
}
