import * as z from 'zod'
import { copyShape } from '@/core/catalogue/entry'
import { labelSchema } from '@/core/i18n/message'
import { uniqueBy } from '@/core/catalogue/pack'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import { idSchema, storedObject } from '@/core/data/zod'
import { ENTRY_SCHEMAS } from '@/games/halo/rules/entries'
import { CHARACTERISTICS, MISSION_LEVELS } from '@/games/halo/rules/vocabulary'

export const AWARD_RANGE = { min: -99_999, max: 99_999 }
const MAX_LEDGER_LENGTH = 10_000

/** What a purchase changed, with enough to take it back. */
const gainSchema = z.discriminatedUnion('kind', [
  storedObject({ kind: z.literal('score'), id: z.enum(CHARACTERISTICS), points: z.int().min(1).max(100) }),
  storedObject({ kind: z.literal('skill'), id: idSchema }),
  storedObject({ kind: z.literal('talent'), id: idSchema }),
  storedObject({
    kind: z.literal('rank'),
    id: idSchema,
    previous: storedObject({ ...copyShape, entry: ENTRY_SCHEMAS.rank }).nullable(),
  }),
])

const lineShape = { uid: idSchema, date: z.iso.date(), amount: z.int() }
const title = z.string().max(MAX_NAME_LENGTH)

const lineSchema = z.discriminatedUnion('kind', [
  storedObject({
    ...lineShape,
    kind: z.literal('mission'),
    title,
    level: z.enum(MISSION_LEVELS),
    base: z.int(),
  }),
  storedObject({ ...lineShape, kind: z.literal('award'), title }),
  storedObject({ ...lineShape, kind: z.literal('purchase'), label: labelSchema, gain: gainSchema }),
  storedObject({ ...lineShape, kind: z.literal('refund'), label: labelSchema, purchase: idSchema }),
])

export const ledgerSchema = z.array(lineSchema).max(MAX_LEDGER_LENGTH).superRefine(uniqueBy('uid'))

export type Gain = z.infer<typeof gainSchema>
export type LedgerLine = z.infer<typeof lineSchema>
export type Purchase = Extract<LedgerLine, { kind: 'purchase' }>
