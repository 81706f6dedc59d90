import * as z from 'zod'
import { idSchema, storedObject } from '@/core/data/zod'
import { kitSchema, scoresSchema, type HaloCatalogue } from '@/games/halo/rules/entries'
import type { Rules } from '@/games/halo/rules/ruleset'
import { CHARACTERISTICS } from '@/games/halo/rules/vocabulary'

export const ORIGIN_KINDS = ['faction', 'species', 'career'] as const
export type OriginKind = (typeof ORIGIN_KINDS)[number]

export const STAGES = [...ORIGIN_KINDS, 'scores', 'abilities', 'kit', 'identity'] as const
export type Stage = (typeof STAGES)[number]

export const SCORE_METHODS = ['points', 'rolled', 'typed'] as const
export type ScoreMethod = (typeof SCORE_METHODS)[number]

const overBase = z.record(z.enum(CHARACTERISTICS), z.int().min(-200).max(200))

/** `overruled` marks a choice made although it did not suit the earlier ones. */
const choice = storedObject({ id: idSchema, overruled: z.boolean() }).nullable()

/**
 * What the player has said so far. Null follows the suggestion, so a draft always makes a whole character.
 * Choices are kept apart from what species and career give, so they survive a change of either.
 */
export const draftSchema = storedObject({
  stage: z.enum(STAGES),
  faction: choice,
  species: choice,
  career: choice,
  method: z.enum(SCORE_METHODS),
  /** Each method keeps its own figures: bought and rolled ones add to the species', typed ones are final. */
  points: overBase.nullable(),
  rolled: overBase.nullable(),
  typed: scoresSchema.nullable(),
  /** Levels bought, by skill. */
  skills: z.record(idSchema, z.int().min(1).max(4)).nullable(),
  talents: z.array(idSchema).max(200).nullable(),
  /** The whole kit, and the career whose kit it started from. */
  kit: storedObject({ career: idSchema.nullable(), lines: kitSchema }).nullable(),
  leadArm: z.enum(['rightArm', 'leftArm']),
})
export type Draft = z.infer<typeof draftSchema>
export type Scores = z.infer<typeof scoresSchema>

/** What a campaign offers to build from. */
export interface Setting {
  catalogue: HaloCatalogue
  rules: Rules
}

export function blankDraft(): Draft {
  return {
    stage: 'faction',
    faction: null,
    species: null,
    career: null,
    method: 'points',
    points: null,
    rolled: null,
    typed: null,
    skills: null,
    talents: null,
    kit: null,
    leadArm: 'rightArm',
  }
}
