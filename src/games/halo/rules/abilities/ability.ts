import * as z from 'zod'
import { msg, type Label } from '@/core/i18n/message'
import { action } from './action'
import { bonus } from './bonus'
import { extra } from './extra'
import { inflict } from './inflict'
import type { Namer } from './kind'
import { reroll } from './reroll'
import { resistance } from './resistance'
import { rule } from './rule'
import { describeWhen } from './when'

export const MAX_ABILITIES = 30

/** In the order that the editor offers them. */
export const ABILITY_KINDS = { action, bonus, reroll, extra, inflict, resistance, rule }

export const abilitySchema = z.discriminatedUnion('kind', [
  action.schema,
  bonus.schema,
  reroll.schema,
  extra.schema,
  inflict.schema,
  resistance.schema,
  rule.schema,
])
export type Ability = z.infer<typeof abilitySchema>
export type AbilityOf<Kind extends Ability['kind']> = Extract<Ability, { kind: Kind }>

/** As one sentence, circumstances included. */
export function describeAbility(ability: Ability, nameOf: Namer): Label {
  const line = ABILITY_KINDS[ability.kind].describe(ability as never, nameOf)
  const when = describeWhen(ability.when ?? {})
  return when.length > 0 ? msg('halo.ability.lineWhen', { line, when }) : line
}
