import type { Fight } from '@/core/fight/fight'
import { survey } from './geometry'
import type { BattleMap } from './map'
import { withGeometry } from './placement'

/** A fight ready to be played on its map. Import it on demand: it brings all the geometry. */
export const onMap = <F extends Fight>(fight: F, map: BattleMap): F =>
  withGeometry(fight, (toggledDoors) => survey(map, toggledDoors))
