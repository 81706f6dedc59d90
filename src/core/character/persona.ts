import * as z from 'zod'
import { hashOf, sameData } from '@/core/data/hash'
import { storedObject } from '@/core/data/zod'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'

export const ATTITUDES = ['hostile', 'wary', 'neutral', 'friendly', 'loyal'] as const
export const STATUSES = ['alive', 'missing', 'captured', 'dead'] as const
/** What the generator offers, a line each. */
export const PERSONA_LINES = ['look', 'manner', 'motive', 'secret'] as const
export type PersonaLine = (typeof PERSONA_LINES)[number]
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

/** For the GM alone, as the allow-list has it. */
const GM_PERSONA_FIELDS = ['motive', 'secret', 'attitude', 'status'] as const

export const isGmField = (field: string): boolean => GM_PERSONA_FIELDS.some((it) => it === field)

export const hasSecrets = (persona: Persona): boolean =>
  GM_PERSONA_FIELDS.some((field) => persona[field] !== BLANK_PERSONA[field])

/** What a player sent back, with what only the GM had. A file that says nothing of it changes nothing. */
export function withGmFields(sent: Persona | undefined, own: Persona | undefined): Persona | undefined {
  if (!sent) return own
  const { motive, secret, attitude, status } = own ?? BLANK_PERSONA
  const merged = { ...own, ...sent, motive, secret, attitude, status }
  return !own && sameData(merged, BLANK_PERSONA) ? undefined : merged
}

/** Stands for a line in a few characters. */
export const keyOfLine = (line: string): string => hashOf(line.trim()).slice(0, 7)

/** Those of its lines, with a space between them. */
export const lineKeysOf = (persona: Persona): string =>
  PERSONA_LINES.flatMap((line) => (persona[line] ? keyOfLine(persona[line]) : [])).join(' ')
