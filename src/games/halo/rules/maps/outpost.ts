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

const SANDBAGS: Name = ['sacs de sable', 'sandbags']
const CRATES: Name = ['caisses', 'crates']
const WINDOW: Name = ['fenêtre', 'window']
const FENCE: Name = ['grillage', 'wire fence']
const TOWER: Name = ['mirador', 'watchtower']
const SCRUB: Name = ['broussailles', 'scrub']
const SCRUBBY = { surface: 'plants', going: 'rough', strength: 1 } as const

/** Three ways in: the gate, a breach to the north, and a ditch that leads behind the generator. */
export const OUTPOST: Sketch = {
  name: { fr: 'L’avant-poste', en: 'The outpost' },
  width: 68,
  height: 44,
  grid: { kind: 'square', size: 2 },
  strokes: [
    ground('0,23 12,20 36,20 36,24 12,24 0,27', { surface: 'road' }, ['piste', 'track']),
    ground('2,4 10,2 17,4 15,10 8,13 2,11', { ...SCRUBBY, blocksSight: true }, ['bois', 'wood']),
    ground('2,32 8,30 13,32 11,37 4,38', SCRUBBY, SCRUB),
    ground('22,1 33,1 35,4 28,5 23,4', SCRUBBY, SCRUB),
    ground('12,39 24,40 46,40 46,43 24,43 11,42', { surface: 'water', going: 'difficult', strength: 2 }, [
      'fossé',
      'ditch',
    ]),
    level(1, box(22, 6, 28, 12), TOWER),
    level(1, box(22, 32, 28, 38), TOWER),

    fence('22,12 22,19', FENCE),
    door('22,19 22,22', ['portail, battant nord', 'gate, north leaf'], true),
    door('22,25 22,22', ['portail, battant sud', 'gate, south leaf']),
    fence('22,25 22,32', FENCE),
    fence('28,6 32,6', FENCE),
    fence('36,6 64,6 64,38 46,38', FENCE),
    door('46,38 44,38', ['poterne', 'back gate']),
    fence('44,38 28,38', FENCE),
    cover(5, '22,12 22,6 28,6', ['parapet', 'parapet']),
    cover(5, '28,38 22,38 22,32', ['parapet', 'parapet']),

    wall('40,20 40,16'),
    fence('40,16 40,13', WINDOW),
    wall('40,13 40,10 44,10'),
    door('44,10 46,10', ['porte du dortoir', 'barracks door']),
    wall('46,10 60,10 60,21'),
    door('60,21 60,23', ['porte arrière', 'back door']),
    wall('60,23 60,32 47,32'),
    fence('47,32 44,32', WINDOW),
    wall('44,32 40,32 40,30'),
    fence('40,30 40,27', WINDOW),
    wall('40,27 40,24 44,24'),
    wall('40,20 40,21'),
    door('40,21 40,23', ['entrée', 'front door']),
    wall('40,23 40,24'),
    wall('40,20 46,20'),
    door('46,20 48,20', ['dortoir', 'barracks'], true),
    wall('48,20 54,20'),
    door('54,20 56,20', ['salle radio', 'radio room']),
    wall('56,20 60,20'),
    wall('50,10 50,20'),
    door('44,24 46,24', ['réfectoire', 'mess'], true),
    wall('46,24 55,24'),
    door('55,24 57,24', ['armurerie', 'armoury']),
    wall('57,24 60,24'),
    wall('52,24 52,32'),
    wall(closed(ring(35, 33, 2)), ['générateur', 'generator']),

    cover(3, '28,17 26,18 26,20', SANDBAGS),
    cover(3, '26,24 26,26 28,27', SANDBAGS),
    cover(2, '32,14 32,11 35,11', CRATES),
    cover(2, '34,27 37,27', CRATES),
    cover(4, '17,16 16,19', ['bloc de béton', 'concrete block']),
    cover(4, '13,25.5 15,28.5', ['bloc de béton', 'concrete block']),
    cover(4, '7,16 9,18.5', ['rochers', 'rocks']),
    cover(2, '44,30 49,30', ['tables', 'tables']),
    objective('55,13.5', ['Radio', 'Radio']),
    label('45,15', ['Dortoir', 'Barracks']),
    label('46,26.5', ['Réfectoire', 'Mess']),
    label('56,28', ['Armurerie', 'Armoury']),
  ],
}
