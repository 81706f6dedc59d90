import * as z from 'zod'
import { numberSchema } from '@/core/catalogue/fields'
import { msg } from '@/core/i18n/message'
import { abilityShape, type AbilityKind } from './kind'

export const EXTRAS = ['action', 'reaction'] as const
export const EXTRA_RANGE = { min: 1, max: 3 }

const schema = z
  .strictObject({
    kind: z.literal('extra'),
    what: z.enum(EXTRAS),
    count: numberSchema(EXTRA_RANGE).default(1),
    ...abilityShape,
  })
  .refine(({ when }) => !when?.targetUnaware, { message: 'halo.problem.noTarget', path: ['when'] })

/** More actions in each turn, or more reactions in each round (H153). */
export const extra: AbilityKind<typeof schema> = {
  schema,
  blank: { kind: 'extra', what: 'action', count: 1 },
  describe: ({ what, count }) => msg(`halo.ability.extra.${what}.line`, { count }),
}
