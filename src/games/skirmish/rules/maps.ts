// Two tables of our own, in centimetres.
import type { Language } from '@/core/i18n/text'
import type { Layout } from '@/core/map/map'
import {
  box,
  closed,
  cover,
  door,
  fence,
  ground,
  label,
  layoutOf,
  level,
  objective,
  ring,
  wall,
  type Name,
  type Sketch,
} from '@/core/map/sketch'

const TABLE = { width: 120, height: 80, grid: { kind: 'square', size: 5 } } as const
const WOOD = { going: 'rough', surface: 'plants', strength: 1, blocksSight: true } as const

type Stroke = Sketch['strokes'][number]
const hedge = (at: string): Stroke => cover(1, at, ['haie', 'hedge'], { height: 1.5 })
const sandbags = (at: string): Stroke => cover(4, at, ['redoute', 'breastwork'], { material: 'sandbags' })
const lowWall = (at: string): Stroke => cover(3, at, ['muret', 'field wall'], { material: 'stoneWall' })
const ROAD: Name = ['route', 'road']
const WINDOW: Name = ['fenêtre', 'window']

const CROSSROADS: Sketch = {
  ...TABLE,
  name: { fr: 'Le carrefour de la ferme', en: 'The farm crossroads' },
  strokes: [
    ground('0,62 14,58 30,63 33,80 0,80', WOOD, ['bois', 'wood']),
    ground(box(8, 6, 38, 26), { going: 'rough' }, ['labours', 'ploughed field']),
    ground('92,64 104,60 116,66 114,77 96,77', { going: 'difficult', surface: 'water' }, ['marais', 'marsh']),
    ground(box(0, 36, 120, 45), { surface: 'road' }, ROAD),
    ground(box(55, 0, 64, 80), { surface: 'road' }, ROAD),
    level(1, '100,4 117,4 117,24 108,27 99,18', ['butte', 'knoll']),
    hedge('6,30 26,30'),
    hedge('42,6 42,22'),
    lowWall('34,31 50,31 50,20'),
    lowWall('36,50 49,50 49,66'),
    wall('78,26 72,26 72,21', ['ferme', 'farmhouse']),
    fence('72,21 72,15', WINDOW),
    wall('72,15 72,10 92,10 92,26 84,26', ['ferme', 'farmhouse']),
    door('78,26 84,26', ['porte de la ferme', 'farmhouse door'], true),
    cover(3, '70,68 70,62 84,62', ['mur du verger', 'orchard wall'], { height: 2.5, material: 'brickWall' }),
    sandbags('78,49 70,49 70,57'),
    cover(2, '68,29 68,35', ['pile de caisses', 'stack of crates'], { height: 1.5, material: 'crate' }),
    objective('59.5,40.5', ['Carrefour', 'Crossroads']),
    label('82,16', ['Ferme', 'Farm']),
    label('104,70', ['Marais', 'Marsh']),
  ],
}

const BRIDGE: Sketch = {
  ...TABLE,
  name: { fr: 'Le pont du canal', en: 'The canal bridge' },
  strokes: [
    ground('54,0 66,0 66,80 54,80', { going: 'impassable', surface: 'water' }, ['canal', 'canal']),
    ground(box(54, 64, 66, 74), { going: 'difficult', surface: 'water' }, ['gué', 'ford']),
    ground(box(0, 29, 120, 41), { surface: 'road' }, ROAD),
    ground('4,4 30,3 36,14 24,23 5,20', WOOD, ['bois', 'wood']),
    ground('88,58 112,54 117,74 94,77', WOOD, ['bois', 'wood']),
    ground(ring(38, 68, 7), { going: 'difficult' }, ['éboulis', 'rubble']),
    level(1, '96,4 116,4 116,22 100,22', ['butte', 'knoll']),
    lowWall('52,29 68,29'),
    lowWall('52,41 68,41'),
    cover(4, '49,44 49,60', ['digue', 'dyke'], { height: 1.5, material: 'earthBank' }),
    hedge('10,47 34,47'),
    cover(5, closed(box(73, 16, 83, 25)), ['casemate', 'pillbox'], { height: 1.5, material: 'concrete' }),
    sandbags('82,45 73,45 73,54'),
    objective('60,35', ['Pont', 'Bridge']),
    label('60,69', ['Gué', 'Ford']),
  ],
}

export const readyMaps = (language: Language): Layout[] =>
  [CROSSROADS, BRIDGE].map((it) => layoutOf(it, language))
