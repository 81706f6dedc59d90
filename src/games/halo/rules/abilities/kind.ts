import type * as z from 'zod'
import type { Label } from '@/core/i18n/message'
import { whenSchema } from './when'

/** Names a skill or a condition by its id. */
export type Namer = (id: string) => Label

export const abilityShape = { when: whenSchema.optional() }

/** What each kind of ability gives to the editor, the sheets and the files. */
export interface AbilityKind<Schema extends z.ZodObject> {
  schema: Schema
  /** What the editor starts from. */
  blank: z.infer<Schema>
  /** One sentence, without its circumstances. */
  describe(ability: z.infer<Schema>, nameOf: Namer): Label
}
