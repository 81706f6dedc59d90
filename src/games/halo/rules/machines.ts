import type { Sheet } from './sheet'

/** A character whose species has seats. It is always mechanical and Blindé (H95). */
export function isVehicle({ build }: Sheet): boolean {
  return (build.species?.entry.seats ?? 0) > 0
}

/** Mechanical by nature, not through something that it wears: it has no body to wound or tire (H96). */
export function isMachine(sheet: Sheet): boolean {
  return isVehicle(sheet) || (sheet.build.species?.entry.traits.includes('mechanical') ?? false)
}
