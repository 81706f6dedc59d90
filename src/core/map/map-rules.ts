import type { Label } from '@/core/i18n/message'
import type { BattleMap, Strength } from './map'

/** What the shared map screens need to know of a game. */
export interface MapRules<Sheet = unknown> {
  unit: 'metre' | 'centimetre' | 'hex'
  /** How a new map starts. */
  blank: Pick<BattleMap, 'width' | 'height' | 'grid'>
  coverName(strength: Strength): Label
  /** A few characters beside a cover on the map, such as "+5". */
  coverMark(strength: Strength): string
  /** Of a figure's token, in the map's unit. */
  radiusOf(sheet: Sheet): number
}
