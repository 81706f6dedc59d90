import { msg } from '@/core/i18n/message'
import type { Strength } from '@/core/map/map'
import type { MapRules } from '@/core/map/map-rules'
import { isVehicle } from '@/games/halo/rules/machines'
import { hasTrait } from '@/games/halo/rules/modifiers'
import { COVERS, type Cover } from '@/games/halo/rules/play/blow'
import type { Sheet } from '@/games/halo/rules/sheet'

/** In metres (H170). */
export const BODY_RADIUS = 0.5
const MANY_SEATS = 6

export function radiusOf(sheet: Sheet): number {
  if (isVehicle(sheet)) return (sheet.build.species?.entry.seats ?? 0) >= MANY_SEATS ? 3 : 2
  return hasTrait(sheet, 'massive') ? 1 : BODY_RADIUS
}

/** The book's five levels (I.3.1). */
export const coverOfStrength = (strength: Strength | 0): Cover => COVERS[strength]

export const mapRules: MapRules<Sheet> = {
  unit: 'metre',
  blank: { width: 60, height: 40, grid: { kind: 'square', size: 2 } },
  readyMade: async (language) => (await import('@/games/halo/rules/maps')).readyMaps(language),
  coverName: (strength) => msg(`halo.cover.${coverOfStrength(strength)}`),
  coverMark: (strength) => `+${coverOfStrength(strength)}`,
  radiusOf,
  unplaced: (status: object) => ({ ...status, cover: 0 }),
}
