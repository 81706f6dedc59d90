import * as z from 'zod'
import { hashOf } from '@/core/data/hash'
import { patchSchema } from '@/core/data/patch'
import { idSchema, storedObject } from '@/core/data/zod'
import { labelSchema } from '@/core/i18n/message'
import { MAX_NAME_LENGTH, textSchema } from '@/core/i18n/text'

const stepSchema = storedObject({
  /** An `undo` takes back the step before it. A `permanent` one, and those before it, cannot be taken back. */
  kind: z.enum(['do', 'undo', 'permanent']),
  label: labelSchema,
  /** The burst of typing that made it. */
  burst: z.string().nullable(),
  /** Turns the fight into what it became. */
  patch: patchSchema,
  /** For each character that it changed: the hash of the sheet that it left, and the way back from that sheet. */
  sheets: z.array(storedObject({ id: idSchema, hash: z.string(), back: patchSchema })),
})
export type FightStep = z.infer<typeof stepSchema>

/** A running fight is stored as it began, then as pages of the steps played since. */
export const stepsSchema = storedObject({
  fightId: idSchema,
  /** The fight's, so that a recovery can name it. */
  name: textSchema(MAX_NAME_LENGTH),
  /** The `updatedAt` of the row that it follows: the fight's own, or the page before. */
  after: z.iso.datetime(),
  /** The fight's revision once these steps are played. */
  revision: z.int().min(1),
  steps: z.array(stepSchema),
})
export type Steps = z.infer<typeof stepsSchema>

export const stepsId = (fightId: string, page: number): string => `steps-${hashOf(fightId)}-${page}`
