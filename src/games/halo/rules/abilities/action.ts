import * as z from 'zod'
import { numberSchema } from '@/core/catalogue/fields'
import { idSchema } from '@/core/data/zod'
import { msg, type Label } from '@/core/i18n/message'
import { MAX_NAME_LENGTH, textSchema } from '@/core/i18n/text'
import { abilityShape, type AbilityKind } from './kind'

/** Shortest first. The end of one is also the end of those before it (H151). */
export const PERIODS = ['turn', 'fight', 'rest', 'mission'] as const
export type Period = (typeof PERIODS)[number]

export const ACTION_COSTS = ['free', 'misc', 'attack', 'prolonged', 'reaction'] as const
export const USES_RANGE = { min: 1, max: 20 }
export const GAIN_RANGE = { min: 0, max: 999 }

const schema = z.strictObject({
  kind: z.literal('action'),
  /** Empty, it goes by its entry's. */
  name: textSchema(MAX_NAME_LENGTH).default(''),
  uses: numberSchema(USES_RANGE),
  per: z.enum(PERIODS),
  /** What it takes out of a turn. */
  cost: z.enum(ACTION_COSTS).default('misc'),
  /** What its user gets: PV, PB, and a condition, which may have abilities of its own. With none, the table judges. */
  heals: numberSchema(GAIN_RANGE).default(0),
  recharges: numberSchema(GAIN_RANGE).default(0),
  condition: idSchema.optional(),
  ...abilityShape,
})

/** Something to do, a limited number of times. */
export const action: AbilityKind<typeof schema> = {
  schema,
  blank: { kind: 'action', name: '', uses: 1, per: 'fight', cost: 'misc', heals: 0, recharges: 0 },
  describe({ name, uses, per, cost, heals, recharges, condition }, nameOf) {
    const gains: Label[] = [
      ...(heals > 0 ? [msg('halo.ability.action.heals', { heals })] : []),
      ...(recharges > 0 ? [msg('halo.ability.action.recharges', { recharges })] : []),
      ...(condition ? [msg('halo.ability.action.gains', { name: nameOf(condition) })] : []),
    ]
    const figures = { uses, per: msg(`halo.ability.per.${per}`), cost: msg(`halo.ability.cost.${cost}`) }
    const line = msg('halo.ability.action.line', { ...figures, count: gains.length, gains })
    return name === '' ? line : msg('halo.ability.named', { name, line })
  },
}
