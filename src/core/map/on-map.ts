import type { Fight } from '@/core/fight/fight'
import { dataById, type AnyRecord } from '@/core/records/records'
import { survey } from './geometry'
import type { BattleMap } from './map'
import { withGeometry } from './placement'

/** A fight ready to be played on its map. Import it on demand: it brings all the geometry. */
export const onMap = <F extends Fight>(fight: F, map: BattleMap): F =>
  withGeometry(fight, (toggledDoors) => survey(map, toggledDoors))

/** The same, with the map from among some records. A fight whose map is not there has none. */
export function onItsMap<F extends Fight>(fight: F, records: readonly AnyRecord[]): F {
  const map = fight.map && dataById(records, 'map').get(fight.map.id)
  return map ? onMap(fight, map) : fight
}
