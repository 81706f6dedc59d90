import * as z from 'zod'
import type { Game } from '@/core/game/game'
import type { AnyRecord } from '@/core/records/records'
import { checkRecord } from './record-check'

/** By schema, the values that the check under way has already found valid. Outside such a check, nothing is skipped. */
let passed: Map<z.ZodType, Set<unknown>> | undefined
const skipping = new WeakSet<z.ZodType>()

/** A part that few sheets share is not worth remembering for long. */
const MOST_REMEMBERED = { entries: 100_000, parts: 32 }

/** Zod has no way to remember a value, so its hook for running a schema is wrapped. */
function skipPassed(schema: z.ZodType, most: number): void {
  if (skipping.has(schema)) return
  skipping.add(schema)
  const { run } = schema._zod
  schema._zod.run = (payload, context) => {
    const { value } = payload
    if (!passed || typeof value !== 'object') return run(payload, context)
    let known = passed.get(schema)
    if (known?.has(value)) return payload
    const result = run(payload, context)
    if (!known || known.size >= most) passed.set(schema, (known = new Set()))
    if ('issues' in result && result.issues.length === 0) known.add(value)
    return result
  }
}

const partsOf = (schema: z.ZodType): z.ZodType[] =>
  schema instanceof z.ZodObject ? Object.values<z.ZodType>(schema.shape) : []

/**
 * Validates a game's records one after another. Most of a sheet is its entries and the parts left blank, and one that
 * they share is read once.
 */
export function checkerOfMany(game: Game): (record: AnyRecord) => void {
  const known = new Map<z.ZodType, Set<unknown>>()
  for (const schema of Object.values(game.entryKinds.schemas)) skipPassed(schema, MOST_REMEMBERED.entries)
  for (const half of partsOf(game.sheetSchema))
    for (const part of [half, ...partsOf(half)]) skipPassed(part, MOST_REMEMBERED.parts)
  return (record) => {
    passed = known
    try {
      checkRecord(record)
    } finally {
      passed = undefined
    }
  }
}
