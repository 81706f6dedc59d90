import type { NewId } from '@/core/data/zod'

export const newId: NewId = () => crypto.randomUUID()

export function newSeed(): number {
  return crypto.getRandomValues(new Int32Array(1))[0] ?? 0
}

/** Short enough to be read out and typed again. */
export const SHORT_SEED_RANGE = { min: 0, max: 999_999 }

export const newShortSeed = (): number => Math.abs(newSeed()) % (SHORT_SEED_RANGE.max + 1)
