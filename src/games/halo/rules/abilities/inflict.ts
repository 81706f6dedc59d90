import * as z from 'zod'
import { numberSchema } from '@/core/catalogue/fields'
import { idSchema } from '@/core/data/zod'
import { msg } from '@/core/i18n/message'
import { CHARACTERISTICS } from '@/games/halo/rules/vocabulary'
import { abilityShape, type AbilityKind } from './kind'

export const INFLICTS_ON = ['hit', 'wound'] as const
export const RESIST_RANGE = { min: 0, max: 99 }

const testSchema = z.strictObject({
  characteristic: z.enum(CHARACTERISTICS),
  difficulty: numberSchema(RESIST_RANGE),
})
export type TestToResist = z.infer<typeof testSchema>

const schema = z.strictObject({
  kind: z.literal('inflict'),
  on: z.enum(INFLICTS_ON),
  condition: idSchema,
  resist: testSchema.optional(),
  ...abilityShape,
})

/** A condition put on the target of an attack (H154). */
export const inflict: AbilityKind<typeof schema> = {
  schema,
  blank: { kind: 'inflict', on: 'wound', condition: 'dazed' },
  describe({ on, condition, resist }, nameOf) {
    const line = msg(`halo.ability.inflict.${on}.line`, { name: nameOf(condition) })
    if (!resist) return line
    const test = msg(`halo.characteristic.${resist.characteristic}`)
    return msg('halo.ability.inflict.unless', { line, test, difficulty: resist.difficulty })
  },
}
