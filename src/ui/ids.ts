import type { NewId } from '@/rules/core/zod'

export const newId: NewId = () => crypto.randomUUID()

export function newSeed(): number {
  return crypto.getRandomValues(new Int32Array(1))[0] ?? 0
}
