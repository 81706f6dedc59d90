import * as z from 'zod'
import { msg, type Label } from '@/core/i18n/message'
import {
  DAMAGE_TYPES,
  WEAPON_CATEGORIES,
  type DamageType,
  type WeaponCategory,
} from '@/games/halo/rules/vocabulary'

export const WHEN_FLAGS = ['wounded', 'inMelee', 'targetUnaware'] as const

/** All that it names must hold. `wounded` is about the bearer; the rest describe the attack, made or suffered (H150). */
export const whenSchema = z.strictObject({
  wounded: z.literal(true).optional(),
  inMelee: z.literal(true).optional(),
  targetUnaware: z.literal(true).optional(),
  category: z.enum(WEAPON_CATEGORIES).optional(),
  damageType: z.enum(DAMAGE_TYPES).optional(),
})
export type When = z.infer<typeof whenSchema>

/** What is known of a moment. A sheet alone knows no target, so it leaves some out. */
export interface Facts {
  wounded?: boolean
  inMelee?: boolean
  targetUnaware?: boolean
  categories?: readonly WeaponCategory[]
  damageTypes?: readonly DamageType[]
}

/** What the facts leave to be seen: false if they rule it out, and nothing if it holds. */
export function stillOpen(when: When | undefined, facts: Facts): When | false | undefined {
  if (!when) return undefined
  const known = {
    wounded: facts.wounded,
    inMelee: facts.inMelee,
    targetUnaware: facts.targetUnaware,
    category: when.category && facts.categories?.includes(when.category),
    damageType: when.damageType && facts.damageTypes?.includes(when.damageType),
  }
  const asked = (Object.keys(known) as (keyof When)[]).filter((key) => when[key] !== undefined)
  if (asked.some((key) => known[key] === false)) return false
  const open = asked.filter((key) => known[key] === undefined)
  return open.length > 0 ? Object.fromEntries(open.map((key) => [key, when[key]])) : undefined
}

export const holds = (when: When | undefined, facts: Facts): boolean => stillOpen(when, facts) === undefined

export function describeWhen({ category, damageType, ...flags }: When): Label[] {
  return [
    ...WHEN_FLAGS.flatMap((flag) => (flags[flag] ? msg(`halo.ability.when.${flag}`) : [])),
    ...(category ? [msg('halo.ability.when.category', { of: msg(`halo.weaponCategory.${category}`) })] : []),
    ...(damageType
      ? [msg('halo.ability.when.damageType', { of: msg(`halo.damageType.${damageType}`) })]
      : []),
  ]
}
