import * as z from 'zod'
import { idSchema, storedObject } from '@/core/data/zod'
import { MAX_NAME_LENGTH, textSchema } from '@/core/i18n/text'

export const MAX_RELATIONSHIPS = 20_000

const endSchema = storedObject({
  kind: z.enum(['character', 'squad', 'faction']),
  id: idSchema,
  /** A faction's, which still reads where its pack is missing. */
  name: textSchema(MAX_NAME_LENGTH).optional(),
})
export type End = z.infer<typeof endSchema>

/** It reads "from, label, to". One with an end that has since been deleted is passed over, and comes back with it. */
export const relationshipSchema = storedObject({
  id: idSchema,
  from: endSchema,
  to: endSchema,
  label: z.string().max(MAX_NAME_LENGTH),
  /** For the GM alone. */
  secret: z.boolean(),
})
export type Relationship = z.infer<typeof relationshipSchema>
