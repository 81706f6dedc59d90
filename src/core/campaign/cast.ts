import * as z from 'zod'
import { uniqueBy } from '@/core/catalogue/pack'
import { fold, MAX_NAME_LENGTH, MAX_PROSE_LENGTH } from '@/core/i18n/text'
import { idSchema, storedObject } from '@/core/data/zod'
import { MAX_RELATIONSHIPS, relationshipSchema } from './relationship'

export const ROLES = ['player', 'npc', 'template'] as const
export type Role = (typeof ROLES)[number]

export const MAX_TAGS = 100
export const MAX_SQUADS = 5000
export const MAX_BUDGET = 1_000_000
const MAX_MISSIONS = 2000
const MAX_CAST = 20_000

export const levelIdSchema = z.string().max(40)

const name = z.string().max(MAX_NAME_LENGTH)
const prose = z.string().max(MAX_PROSE_LENGTH)

/** Its members are the characters whose `squadId` names it. */
const squadSchema = storedObject({
  id: idSchema,
  name,
  leaderId: idSchema.nullable(),
  /** The points that it may spend, in a game whose figures have a cost. */
  budget: z.int().min(1).max(MAX_BUDGET).optional(),
})
export type Squad = z.infer<typeof squadSchema>

export const missionSchema = storedObject({
  id: idSchema,
  name,
  /** One of the game's `missionLevels`. */
  level: levelIdSchema,
  briefing: prose,
  /** For the GM alone. */
  notes: prose,
  /** Character ids. One that has since been deleted is passed over. */
  cast: z.array(idSchema).max(MAX_CAST),
  done: z.boolean(),
})
export type Mission = z.infer<typeof missionSchema>

/** How a campaign organises its people and its story. */
export const organisationShape = {
  squads: z.array(squadSchema).max(MAX_SQUADS).superRefine(uniqueBy('id')).default([]),
  missions: z.array(missionSchema).max(MAX_MISSIONS).superRefine(uniqueBy('id')).default([]),
  relationships: z.array(relationshipSchema).max(MAX_RELATIONSHIPS).superRefine(uniqueBy('id')).optional(),
  /** The mission being played, whose level says who dies. */
  missionId: idSchema.nullable().default(null),
}
export type Organisation = z.infer<z.ZodObject<typeof organisationShape>>

/** A character's place in its campaign. */
export const castingShape = {
  role: z.enum(ROLES).default('player'),
  /** A squad that its campaign no longer has counts as none. */
  squadId: idSchema.nullable().default(null),
  tags: z.array(name.min(1)).max(MAX_TAGS).default([]),
  favourite: z.boolean().default(false),
  archived: z.boolean().default(false),
  /** Left out of anything made for players. */
  gmNotes: prose.default(''),
}
export type Casting = z.infer<z.ZodObject<typeof castingShape>>

const organisationSchema = z.object(organisationShape)
const castingSchema = z.object(castingShape)

export const noOrganisation = (): Organisation => organisationSchema.parse({})
export const defaultCasting = (): Casting => castingSchema.parse({})

/** Tags that differ only by case or accents are one; the first spelling stays. */
export function uniqueTags(tags: readonly string[]): string[] {
  const byKey = new Map<string, string>()
  for (const tag of tags.map((it) => it.trim()))
    if (tag !== '' && !byKey.has(fold(tag))) byKey.set(fold(tag), tag)
  return [...byKey.values()]
}

export function tagsIn(text: string): string[] {
  return uniqueTags(text.split(/[,;\n]/))
}

export function currentMission({ missions, missionId }: Organisation): Mission | undefined {
  return missions.find(({ id }) => id === missionId)
}
