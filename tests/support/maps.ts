import { mapSchema } from '@/core/map/map'
import { onMap } from '@/core/map/on-map'

let features = 0
const pointsOf = (numbers) => numbers.flatMap((x, at) => (at % 2 ? [] : { x, y: numbers[at + 1] }))

/** A feature through the points x1, y1, x2, y2… */
export const feature = (kind, numbers, details = {}) => ({
  id: `f${++features}`,
  kind,
  points: pointsOf(numbers),
  ...details,
})
export const wall = (...numbers) => feature('wall', numbers)
export const box = (left, top, right, bottom) => [left, top, right, top, right, bottom, left, bottom]

export const mapOf = (all = [], details = {}) =>
  mapSchema.parse({
    ...{ game: 'halo', campaignId: 'campaign', name: 'Map', width: 100, height: 60, pictureId: null },
    grid: { kind: 'square', size: 2 },
    features: all,
    ...details,
  })

/** The fight on a map, with figures at `{ id: [x, y, facing] }`. */
export function placed(fight, map, places) {
  const fighters = fight.fighters.map((it) => {
    const [x, y, facing = 0] = places[it.id] ?? []
    return x === undefined ? it : { ...it, place: { x, y, facing } }
  })
  return onMap({ ...fight, fighters, map: { id: 'map', toggledDoors: [], shared: false, revealed: [] } }, map)
}
