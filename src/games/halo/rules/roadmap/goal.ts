import * as z from 'zod'
import { numberSchema } from '@/core/catalogue/fields'
import { uniqueBy } from '@/core/catalogue/pack'
import { idSchema, storedObject } from '@/core/data/zod'
import { msg, type Label } from '@/core/i18n/message'
import { MAX_NAME_LENGTH, textSchema } from '@/core/i18n/text'
import {
  REQUIRED_LEVEL_RANGE,
  REQUIRED_SCORE_RANGE,
  type Requirement,
} from '@/games/halo/rules/advancement/prerequisite'
import { CHARACTERISTICS } from '@/games/halo/rules/vocabulary'

export const MAX_GOALS = 100

/** The name is kept for a library that no longer has the entry. */
const listedShape = { uid: idSchema, id: idSchema, name: textSchema(MAX_NAME_LENGTH) }

/** It says what to reach and never what that costs, so that it follows the sheet and the library. */
const goalSchema = z.discriminatedUnion('kind', [
  storedObject({
    uid: idSchema,
    kind: z.literal('score'),
    id: z.enum(CHARACTERISTICS),
    to: numberSchema(REQUIRED_SCORE_RANGE),
  }),
  storedObject({ ...listedShape, kind: z.literal('skill'), to: numberSchema(REQUIRED_LEVEL_RANGE) }),
  storedObject({ ...listedShape, kind: z.enum(['talent', 'rank']) }),
])

export const goalsSchema = z.array(goalSchema).max(MAX_GOALS).superRefine(uniqueBy('uid'))

export type Goal = z.infer<typeof goalSchema>

/** What a sheet must meet for the goal to be reached. */
export function requirementOf(goal: Goal): Requirement {
  if (goal.kind === 'score') return { kind: 'score', id: goal.id, min: goal.to }
  return goal.kind === 'skill'
    ? { kind: 'skill', id: goal.id, min: goal.to }
    : { kind: goal.kind, id: goal.id }
}

export function nameGoal(goal: Goal): Label {
  if (goal.kind === 'score')
    return msg('halo.block.pair', { name: msg(`halo.characteristic.${goal.id}`), value: goal.to })
  return goal.kind === 'skill'
    ? msg('halo.prerequisite.level', { name: goal.name, level: goal.to })
    : goal.name
}

/** Purchases on one track can only be made in one order. */
export const trackOf = ({ kind, id }: Pick<Goal, 'kind' | 'id'>): string =>
  kind === 'rank' ? kind : `${kind}:${id}`
