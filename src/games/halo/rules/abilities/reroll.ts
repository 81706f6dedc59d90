import * as z from 'zod'
import { idSchema } from '@/core/data/zod'
import { msg } from '@/core/i18n/message'
import { FITS_TARGET, fitsTarget, nameOfTarget, ROLLED_TARGETS } from '@/games/halo/rules/effect'
import { abilityShape, type AbilityKind } from './kind'

/** `failure` throws again after a failed test; `better` always throws two (H152). */
export const SECOND_DICE = ['failure', 'better'] as const
export type SecondDie = (typeof SECOND_DICE)[number]

const schema = z
  .strictObject({
    kind: z.literal('reroll'),
    on: z.enum(SECOND_DICE),
    /** The tests, named as an effect names them. */
    target: z.enum(ROLLED_TARGETS),
    of: idSchema.optional(),
    ...abilityShape,
  })
  .refine(fitsTarget, FITS_TARGET)

/** A second D20 on some tests. */
export const reroll: AbilityKind<typeof schema> = {
  schema,
  blank: { kind: 'reroll', on: 'failure', target: 'attack' },
  describe: (it, nameOf) => msg(`halo.ability.reroll.${it.on}.line`, { subject: nameOfTarget(it, nameOf) }),
}
