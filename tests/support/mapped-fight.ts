import { checkRecord } from '@/formats/matricule/record-check'
import { featureName } from '@/core/map/feature-name'
import { msg } from '@/core/i18n/message'
import { fightOf } from './fight'
import { box, feature, mapOf } from './maps'
import { pictureRecord } from './notes'
import { campaignRecord, characterRecord } from './records'

export const WEST = { x: 0, y: 0, width: 50, height: 60 }
export const EVERYWHERE = { x: 0, y: 0, width: 100, height: 60 }

const terrain = () => [
  feature('ground', box(40, 40, 70, 50), {
    id: 'river',
    going: 'difficult',
    surface: 'water',
    name: 'zqxriver',
  }),
  feature('wall', [30, 10, 77.7, 10], { id: 'wall', name: 'zqxwall', zqxunknown: 1 }),
  feature('door', [30, 10, 30, 12], { id: 'gate' }),
  feature('door', [77.7, 10, 77.7, 12], { id: 'zqxdoor' }),
  feature('cover', [20, 20, 20, 26], { id: 'bags', strength: 3, name: 'zqxbags' }),
  feature('label', [10, 5], { id: 'camp', name: 'Camp' }),
  feature('label', [77.7, 30], { id: 'zqxlabel', name: 'zqxlair' }),
  feature('objective', [77.7, 50], { id: 'zqxgoal', name: 'zqxprize' }),
]

/**
 * A fight on a map whose west half is revealed. Each secret is marked `zqx`, or stands at 77.7. Ada is in sight, Bo
 * in the dark, and Cy aboard a hidden vehicle, whose grenade has just burst in sight.
 */
export function mappedFight(play = {}) {
  const { sheet } = characterRecord().data
  const at = (x, y) => ({ place: { x, y, facing: 0 } })
  const figures = {
    ada: { name: 'Ada', ...at(10, 20) },
    bo: { name: 'Bo', ...at(77.7, 20) },
    cy: { name: 'Cy', ...at(12, 30), seat: { vehicleId: 'zqxtruckid', role: 'driver' } },
    zqxtruckid: { name: 'zqxtruck', hidden: true, ...at(30, 30) },
  }
  const start = fightOf({ north: { ada: sheet }, south: { bo: sheet, cy: sheet, zqxtruckid: sheet } })
  const fighters = start.fighters.map((it) => ({ ...it, ...figures[it.id] }))
  const map = mapOf(terrain(), { name: 'zqxmap', pictureId: 'zqxpictureid' })
  const label = msg('halo.map.behind', { name: featureName({ kind: 'cover', name: 'zqxbags' }) })
  const roll = { sides: 20, face: 9, total: 9, target: null, success: true, typed: false }
  const fight = {
    ...start,
    ...{ campaignId: 'campaign', phase: 'running', round: 1, steps: 1, fighters, opening: fighters },
    log: [
      {
        ...{ title: 'Shot', events: [], step: 0, round: 1, fighterIds: ['ada', 'bo'], secret: false },
        roll: { ...roll, terms: [{ label, amount: 0, source: 'house' }] },
      },
    ],
    map: {
      ...{ id: 'map', toggledDoors: ['gate', 'zqxdoor'], shared: true, revealed: [WEST] },
      blast: { x: 10, y: 22, radius: 5, fighterIds: ['zqxtruckid', 'ada'] },
      ...play,
    },
  }
  return [
    campaignRecord(),
    { id: 'fight', type: 'fight', data: fight },
    { id: 'map', type: 'map', data: map },
    pictureRecord('zqxpictureid', 'zqxpicture'),
  ].map((it) => checkRecord(it))
}
