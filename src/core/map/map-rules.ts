import type { Label } from '@/core/i18n/message'
import type { Language } from '@/core/i18n/text'
import type { BattleMap, Layout, Strength } from './map'

/** What the shared map screens need to know of a game. */
export interface MapRules<Sheet = unknown> {
  unit: 'metre' | 'centimetre' | 'hex'
  /** How a new map starts. */
  blank: Pick<BattleMap, 'width' | 'height' | 'grid'>
  readyMade?(language: Language): Promise<Layout[]>
  /** What cover can be made of. A game that lists them also reads a cover's height. */
  materials?: readonly { id: string; name: Label }[]
  coverName(strength: Strength): Label
  /** A few characters beside a cover on the map, such as "+5". A line of cover also gives its height. */
  coverMark(strength: Strength, height?: number): string
  /** Of a figure's token, in the map's unit. */
  radiusOf(sheet: Sheet): number
  /** A figure's status less what the map overrules, for a copy of the fight that must not say where it stands. */
  unplaced?(status: unknown): unknown
  /** The same, less the way that it came, which may lie over ground that is not revealed. */
  withoutTrail?(status: unknown): unknown
}
