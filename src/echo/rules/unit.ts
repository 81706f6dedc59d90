import type { Unit } from '@/core/echo/state'
import type { MapRules } from '@/core/map/map-rules'

type MapUnit = MapRules['unit']

/** A hex has no length of its own, so its figures carry over as they are. */
const CENTIMETRES: Record<Unit['scale'], number> = { cm: 1, in: 2.54, m: 100, hex: 1 }

/** For each kind of map, the scales that measure it, and a house U for a game that has none in them. */
const ON_MAP: Record<MapUnit, { scales: Unit['scale'][]; usual: Unit }> = {
  metre: { scales: ['m'], usual: { length: 10, scale: 'm' } },
  centimetre: { scales: ['cm', 'in'], usual: { length: 10, scale: 'cm' } },
  hex: { scales: ['hex'], usual: { length: 3, scale: 'hex' } },
}

export const inCentimetres = (length: number, scale: Unit['scale']): number => length * CENTIMETRES[scale]

export const scalesOn = (map: MapUnit): Unit['scale'][] => ON_MAP[map].scales

export const unitOn = (unit: Unit, map: MapUnit): Unit =>
  scalesOn(map).includes(unit.scale) ? unit : ON_MAP[map].usual

/** 1 U, in the map's own unit. */
export function lengthOnMap(unit: Unit, map: MapUnit): number {
  const { length, scale } = unitOn(unit, map)
  return map === 'centimetre' ? inCentimetres(length, scale) : length
}
