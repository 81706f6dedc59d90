import type * as z from 'zod'
import type { Game } from '@/core/game/game'
import type { AnyRecord } from '@/core/records/records'
import { checkRecord } from './record-check'

/** The entries that the check under way has already found valid. Outside such a check, nothing is skipped. */
let passed: Set<unknown> | undefined
const skipping = new WeakSet<z.ZodType>()

/** Zod has no way to remember a value, so its hook for running a schema is wrapped. */
function skipPassed(schema: z.ZodType): void {
  if (skipping.has(schema)) return
  skipping.add(schema)
  const { run } = schema._zod
  schema._zod.run = (payload, context) => {
    const { value } = payload
    if (passed?.has(value)) return payload
    const result = run(payload, context)
    if ('issues' in result && result.issues.length === 0) passed?.add(value)
    return result
  }
}

/** Validates a game's records one after another. Most of a sheet is its entries, and one that they share is read once. */
export function checkerOfMany(game: Game): (record: AnyRecord) => void {
  const known = new Set<unknown>()
  Object.values(game.entryKinds.schemas).forEach(skipPassed)
  return (record) => {
    passed = known
    try {
      checkRecord(record)
    } finally {
      passed = undefined
    }
  }
}
