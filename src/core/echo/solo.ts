import * as z from 'zod'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import { idSchema, storedObject } from '@/core/data/zod'
import { echoSchema } from './state'

export const MAX_SOLO_FIGURES = 300

export const soloSchema = storedObject({
  seed: z.int(),
  figures: z
    .array(storedObject({ id: idSchema, name: z.string().min(1).max(MAX_NAME_LENGTH), down: z.boolean() }))
    .max(MAX_SOLO_FIGURES)
    .refine((list) => new Set(list.map(({ id }) => id)).size === list.length, 'problem.duplicate'),
  echo: echoSchema,
})
/** ECHO for a game that the app does not know: a list of names, whose heroes are marked in `echo`. */
export type Solo = z.infer<typeof soloSchema>
