import * as z from 'zod'
import { termSchema } from '@/core/explain/explained'
import { labelSchema, type Label } from '@/core/i18n/message'
import { sourceSchema, type Source } from '@/core/explain/source'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import { idSchema, storedObject } from '@/core/data/zod'

/** One thing that a step did, with the rule behind it. */
export interface RuleEvent {
  message: Label
  source: Source
}

/** @internal */
export const rollSchema = storedObject({
  sides: z.int().positive(),
  face: z.int().positive(),
  terms: z.array(termSchema),
  total: z.number(),
  /** The number to reach, if there was one. */
  target: z.number().nullable(),
  /** Null when the GM is the one to say. */
  success: z.boolean().nullable(),
  /** The face came from a real die. */
  typed: z.boolean(),
})
export type Roll = z.infer<typeof rollSchema>

export const logEntrySchema = storedObject({
  id: idSchema,
  at: z.iso.datetime(),
  characterId: idSchema,
  characterName: z.string().max(MAX_NAME_LENGTH),
  title: labelSchema,
  roll: rollSchema.nullable(),
  events: z.array(z.object({ message: labelSchema, source: sourceSchema })),
  /** For the GM's eyes only. An entry without it is public. */
  secret: z.boolean().optional(),
  /** What the game needs to offer a follow-up on this entry, such as a reroll. The game validates it. */
  followUp: z.json().optional(),
})
export type LogEntry = z.infer<typeof logEntrySchema>

/** What a rule has to say for the log; the caller adds who and when. */
export type Report = Pick<LogEntry, 'title' | 'roll' | 'events' | 'secret' | 'followUp'>

/** In the place of a character's id, for dice that nobody in particular rolled. */
export const NOBODY = 'nobody'

export const LOG_LENGTH = 100

export function event(message: Label, source: Source): RuleEvent {
  return { message, source }
}
