import { msg } from '@/core/i18n/message'
import type { Strength } from '@/core/map/map'
import type { MapRules } from '@/core/map/map-rules'
import { MATERIALS, type Material } from '@/games/skirmish/rules/fight/charts'
import type { Status } from '@/games/skirmish/rules/fight/state'
import { vehicleOf, type Sheet } from '@/games/skirmish/rules/sheet'

/** In centimetres. The sheet gives no size: a soldier has the usual 25 mm base. */
const RADII = { soldier: 1.25, small: 3, large: 4, veryLarge: 5 }

export const radiusOf = (sheet: Sheet): number => RADII[vehicleOf(sheet)?.size ?? 'soldier']

/** What stands in for a material that the map does not name. The weakest only hides. */
export const MATERIAL_OF: Record<Strength, Material | null> = {
  1: null,
  2: 'planks',
  3: 'stoneWall',
  4: 'sandbags',
  5: 'concrete',
}

/** "1m50", as the sheet writes it, which reads the same in both languages. */
const heightMark = (metres: number): string => metres.toFixed(2).replace('.', 'm').replace(/00$/, '')

export const mapRules: MapRules<Sheet> = {
  unit: 'centimetre',
  blank: { width: 120, height: 80, grid: { kind: 'square', size: 5 } },
  readyMade: async (language) => (await import('@/games/skirmish/rules/maps')).readyMaps(language),
  materials: MATERIALS.map((id) => ({ id, name: msg(`skirmish.table.material.${id}`) })),
  coverName: (strength) => msg(`skirmish.map.strength.${strength}`),
  coverMark: (strength, height) => (height === undefined ? String(strength) : heightMark(height)),
  radiusOf,
  unplaced: (status: Status) => (status.turret === undefined ? status : { ...status, turret: undefined }),
}
