// What the search keeps of a stored row.
import * as z from 'zod'
import { migrate } from '@/formats/matricule/migrations'
import type { StoredRecord } from '@/formats/matricule/stored-record'
import { castMessages } from '@/locales/app/cast'
import type { MessageTable } from '@/locales/table'
import { BLANK_PERSONA, PERSONA_LINES } from '@/core/character/persona'
import { textSchema, type Text } from '@/core/i18n/text'
import type { Target } from '@/core/notes/links'
import { CHARACTER_PROSE, MISSION_PROSE } from '@/core/notes/prose'

/** In the order in which they are read: the few before the many. */
export const SEARCHED_TYPES = ['campaign', 'page', 'map', 'fight', 'character'] as const

const PERSONA_TEXTS = ['occupation', ...PERSONA_LINES] as const
const MARKDOWN_FIELDS = [...CHARACTER_PROSE, ...MISSION_PROSE, 'text'] as const
export type Field =
  | (typeof MARKDOWN_FIELDS)[number]
  | (typeof PERSONA_TEXTS)[number]
  | 'player'
  | 'tags'
  | 'attitude'
  | 'status'

export const isMarkdown = (field: Field): boolean => MARKDOWN_FIELDS.some((it) => it === field)

/** Something that can be found and opened. */
export interface Place {
  kind: 'character' | 'mission' | 'squad' | 'fight' | 'page' | 'map'
  id: string
  campaignId: string
  name: Text
}

export interface SearchDocument {
  place: Place
  texts: [field: Field, text: string][]
  /** A mission's cast, or a fight's characters, its mission and its map. */
  holds: Target[]
}

// Only what is searched is checked: checking a sheet would take its whole game, and far longer.
const text = z.string().catch('')
const texts = z.array(z.string()).catch([])
const textsNamed = <const Name extends string>(names: readonly Name[]): Record<Name, typeof text> =>
  Object.fromEntries(names.map((name) => [name, text])) as Record<Name, typeof text>

const owned = { campaignId: z.string(), name: textSchema(Infinity) }
const characterSchema = z.object({
  ...owned,
  ...textsNamed(['player', ...CHARACTER_PROSE]),
  tags: texts,
  persona: z.object(textsNamed([...PERSONA_TEXTS, 'attitude', 'status'])).optional(),
})
const fightSchema = z.object({
  ...owned,
  notes: text,
  missionId: text,
  map: z.object({ id: text }).optional(),
  fighters: z.array(z.object({ characterId: text })),
})
const pageSchema = z.object({ ...owned, text })
const campaignSchema = z.object({
  missions: z.array(z.object({ id: text, name: text, ...textsNamed(MISSION_PROSE), cast: texts })).catch([]),
  squads: z.array(z.object({ id: text, name: text })).catch([]),
})

function documentOf(
  place: Place,
  fields: Partial<Record<Field, string>>,
  holds: Target[] = [],
): SearchDocument {
  const texts = (Object.entries(fields) as SearchDocument['texts']).filter(([, it]) => it)
  return { place, texts, holds: holds.filter(({ id }) => id) }
}

const character = (id: string): Target => ({ kind: 'character', id })

const WORDS: MessageTable = castMessages
/** A line in each language. Nearly everyone is alive and neutral, so those have no words. */
const standing = (field: 'attitude' | 'status', value: string | undefined): string =>
  value === BLANK_PERSONA[field] ? '' : (WORDS[`persona.${field}.${value}`]?.join('\n') ?? '')

function documentsIn(id: string, type: string, data: unknown): SearchDocument[] {
  if (type === 'character') {
    const { campaignId, name, tags, persona, ...fields } = characterSchema.parse(data)
    const worded = {
      attitude: standing('attitude', persona?.attitude),
      status: standing('status', persona?.status),
    }
    return [
      documentOf(
        { kind: type, id, campaignId, name },
        { ...persona, ...worded, ...fields, tags: tags.join(', ') },
      ),
    ]
  }
  if (type === 'fight') {
    const { campaignId, name, notes, missionId, map, fighters } = fightSchema.parse(data)
    const holds = fighters.map(({ characterId }) => character(characterId))
    return [
      documentOf({ kind: type, id, campaignId, name }, { notes }, [
        ...holds,
        { kind: 'mission', id: missionId },
        { kind: 'map', id: map?.id ?? '' },
      ]),
    ]
  }
  if (type === 'page') {
    const { campaignId, name, ...fields } = pageSchema.parse(data)
    return [documentOf({ kind: type, id, campaignId, name }, fields)]
  }
  if (type === 'map') return [documentOf({ kind: type, id, ...z.object(owned).parse(data) }, {})]
  const { missions, squads } = campaignSchema.parse(data)
  const campaignId = id
  return [
    ...missions.map(({ id, name, cast, ...fields }) =>
      documentOf({ kind: 'mission', id, campaignId, name }, fields, cast.map(character)),
    ),
    ...squads.map((squad) => documentOf({ kind: 'squad', ...squad, campaignId }, {})),
  ]
}

/** None for a row that is gone, in the bin, damaged or from a newer release. */
export function documentsOf(row: StoredRecord | undefined): SearchDocument[] {
  if (!row || row.deleted || !SEARCHED_TYPES.some((type) => type === row.type)) return []
  try {
    return documentsIn(row.id, row.type, migrate(row, row.version).data)
  } catch {
    return []
  }
}
