import type { MapRules } from '@/core/map/map-rules'
import type { Status } from '@/games/cry-havoc/rules/fight/state'
import { words } from '@/games/cry-havoc/rules/fight/words'
import type { Sheet } from '@/games/cry-havoc/rules/sheet'
import { coverOfStrength } from './cover-scale'

export const mapRules: MapRules<Sheet> = {
  unit: 'hex',
  blank: { width: 24, height: 16, grid: { kind: 'hex', size: 1 } },
  readyMade: async (language) => (await import('@/games/cry-havoc/rules/maps')).readyMaps(language),
  coverName: (strength) => words(`map.strength.${strength}`),
  coverMark: (strength) => `+${coverOfStrength(strength)}`,
  radiusOf: () => 0.42,
  unplaced: (status: Status) => (status.march ? { ...status, march: undefined } : status),
  withoutTrail: (status: Status) =>
    status.march ? { ...status, march: { ...status.march, steps: [] } } : status,
}
