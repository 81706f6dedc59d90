import * as z from 'zod'
import { idSchema } from '@/core/data/zod'
import { msg } from '@/core/i18n/message'
import { DAMAGE_TYPES } from '@/games/halo/rules/vocabulary'
import { abilityShape, type AbilityKind } from './kind'

export const RESISTANCE_LEVELS = ['resistant', 'immune'] as const
/** What resistance to a condition adds to the test against it, and the test that it allows where there is none. */
export const RESISTANCE_BONUS = 5
export const USUAL_TEST = { characteristic: 'endurance', difficulty: 20 } as const

const schema = z
  .strictObject({
    kind: z.literal('resistance'),
    level: z.enum(RESISTANCE_LEVELS),
    damageType: z.enum(DAMAGE_TYPES).optional(),
    condition: idSchema.optional(),
    ...abilityShape,
  })
  .refine((it) => (it.damageType === undefined) !== (it.condition === undefined), 'halo.problem.resistsOne')

/** Less or none of a type of damage, or of a condition (H155). */
export const resistance: AbilityKind<typeof schema> = {
  schema,
  blank: { kind: 'resistance', level: 'resistant', damageType: 'ballistic' },
  describe: ({ level, damageType, condition = '' }, nameOf) =>
    damageType
      ? msg(`halo.ability.${level}.damage`, { name: msg(`halo.damageType.${damageType}`) })
      : msg(`halo.ability.${level}.condition`, { name: nameOf(condition), bonus: RESISTANCE_BONUS }),
}
