import * as z from 'zod'
import { storedObject } from '@/core/data/zod'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'

export const ATTITUDES = ['hostile', 'wary', 'neutral', 'friendly', 'loyal'] as const
export const STATUSES = ['alive', 'missing', 'captured', 'dead'] as const
/** What the generator offers, a line each. */
export const PERSONA_LINES = ['look', 'manner', 'motive', 'secret'] as const
export const MAX_PERSONA_LINE = 1000

const line = z.string().max(MAX_PERSONA_LINE)

/** Who a character is in the story, whatever its figures. */
export const personaSchema = storedObject({
  occupation: z.string().max(MAX_NAME_LENGTH),
  look: line,
  manner: line,
  motive: line,
  secret: line,
  /** To the party. */
  attitude: z.enum(ATTITUDES),
  status: z.enum(STATUSES),
})
export type Persona = z.infer<typeof personaSchema>

export const BLANK_PERSONA: Readonly<Persona> = Object.freeze({
  occupation: '',
  look: '',
  manner: '',
  motive: '',
  secret: '',
  attitude: 'neutral',
  status: 'alive',
})

export const personaOf = ({ persona }: { persona?: Persona }): Persona => persona ?? BLANK_PERSONA
