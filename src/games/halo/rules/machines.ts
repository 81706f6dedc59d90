import { msg, type Message } from '@/core/i18n/message'
import type { EntryOf } from './entries'
import { IDENTITY_KINDS, type IdentityKind, type Sheet } from './sheet'
import { CHARACTERISTICS, LOAD_LIMITS, type Characteristic, type LoadLimit } from './vocabulary'

/** A character whose species has seats. It is always mechanical and Blindé (H95). */
export function isVehicle({ build }: Sheet): boolean {
  return (build.species?.entry.seats ?? 0) > 0
}

/** Mechanical by nature, not through something that it wears: it has no body to wound or tire (H96). */
export function isMachine(sheet: Sheet): boolean {
  return isVehicle(sheet) || (sheet.build.species?.entry.traits.includes('mechanical') ?? false)
}

const HULL: readonly Characteristic[] = ['agility', 'endurance', 'strength']
/** On a vehicle's sheet these are its stock crew's (H190). */
const CREW_SCORES: readonly Characteristic[] = ['dexterity', 'perception']

/** A vehicle stores all eight, and has no use for those of a mind. */
export const characteristicsOf = (sheet: Sheet): readonly Characteristic[] =>
  isVehicle(sheet) ? [...HULL, ...CREW_SCORES] : CHARACTERISTICS

export const isCrewScore = (sheet: Sheet, key: Characteristic): boolean =>
  isVehicle(sheet) && CREW_SCORES.includes(key)

export function nameScore(sheet: Sheet, key: Characteristic): Message {
  const name = msg(`halo.characteristic.${key}`)
  return isCrewScore(sheet, key) ? msg('halo.vehicle.crewScore', { name }) : name
}

/** A vehicle can burn, and take what the table has made up. The other conditions are a body's or a mind's (H191). */
export const canTakeCondition = (sheet: Sheet, { status, source }: EntryOf<'condition'>): boolean =>
  !isVehicle(sheet) || status === 'burning' || (status === 'none' && source === 'user')

/** A vehicle is offered no career and no rank. One that it already has stays in sight. */
export const identityKindsOf = (sheet: Sheet): IdentityKind[] =>
  IDENTITY_KINDS.filter((kind) => !isVehicle(sheet) || kind === 'faction' || sheet.build[kind])

/** A vehicle carries a load, but has no arms to lift or push one (H191). */
export const loadLimitsOf = (sheet: Sheet): readonly LoadLimit[] =>
  isVehicle(sheet) ? ['carry'] : LOAD_LIMITS
