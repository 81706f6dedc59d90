import * as z from 'zod'
import { MAX_NAME_LENGTH, MAX_PROSE_LENGTH, textSchema } from '@/core/i18n/text'
import { idSchema } from '@/core/data/zod'
import { kitSchema, scoresSchema } from './entries'
import { SKILL_LEVELS } from './vocabulary'

/** A character given as catalogue ids, such as a member of the ready-made party. */
export const recipeSchema = z.strictObject({
  name: z.string().max(MAX_NAME_LENGTH),
  story: textSchema(MAX_PROSE_LENGTH).default(''),
  faction: idSchema.nullable(),
  species: idSchema.nullable(),
  career: idSchema.nullable(),
  rank: idSchema.nullable(),
  scores: scoresSchema,
  skills: z.record(idSchema, z.literal(SKILL_LEVELS)),
  talents: z.array(idSchema).max(200),
  kit: kitSchema,
})
export type Recipe = z.infer<typeof recipeSchema>
