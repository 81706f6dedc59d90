import * as z from 'zod'
import { numberSchema } from '@/core/catalogue/fields'
import { idSchema } from '@/core/data/zod'
import { msg } from '@/core/i18n/message'
import {
  EFFECT_RANGE,
  FITS_TARGET,
  fitsTarget,
  nameOfTarget,
  ROLLED_TARGETS,
} from '@/games/halo/rules/effect'
import { abilityShape, type AbilityKind } from './kind'

/** The figures that are asked for at some moment of play. The others are the same at all times. */
export const BONUS_TARGETS = [...ROLLED_TARGETS, 'damage', 'armorClass', 'soak'] as const

const schema = z
  .strictObject({
    kind: z.literal('bonus'),
    target: z.enum(BONUS_TARGETS),
    of: idSchema.optional(),
    amount: numberSchema(EFFECT_RANGE),
    ...abilityShape,
  })
  .refine(fitsTarget, FITS_TARGET)

/** An effect whose circumstances the rules see for themselves. */
export const bonus: AbilityKind<typeof schema> = {
  schema,
  blank: { kind: 'bonus', target: 'attack', amount: 1, when: { wounded: true } },
  describe: (it, nameOf) => msg('halo.effect.line', { subject: nameOfTarget(it, nameOf), amount: it.amount }),
}
