import * as z from 'zod'
import { sourceSchema } from '@/core/explain/source'
import { msg, type Label } from '@/core/i18n/message'
import { MAX_NAME_LENGTH, textSchema } from '@/core/i18n/text'
import { idSchema } from '@/core/data/zod'
import { CHARACTERISTICS, WEAPON_CATEGORIES } from './vocabulary'

/** What an effect can change, and what its `of` names, if anything. */
export const EFFECT_TARGETS = {
  /** The score itself, from 0 to 100. */
  characteristic: 'characteristic',
  /** Every test, or those that use one characteristic. */
  test: 'characteristic?',
  skill: 'skill',
  initiative: null,
  command: null,
  attack: 'weaponCategory?',
  damage: 'weaponCategory?',
  armorClass: null,
  soak: null,
  hitPoints: null,
  shieldPoints: null,
  fatePoints: null,
  /** Both fatigue limits. */
  fatigueLimit: null,
  /** Metres, at every speed. */
  speed: null,
  /** Kilograms, on the three limits. */
  load: null,
} as const
export type EffectTarget = keyof typeof EFFECT_TARGETS

export const MAX_EFFECTS = 50
export const EFFECT_RANGE = { min: -100, max: 100 }

/** Only a roll has a moment at which a player can vouch for a situation, or throw a second die. */
export const ROLLED_TARGETS = ['attack', 'test', 'skill', 'initiative', 'command'] as const

export const FITS_TARGET = { message: 'halo.problem.effectSubject', path: ['of'] }

export function fitsTarget({ target, of }: { target: EffectTarget; of?: string }): boolean {
  const subject = EFFECT_TARGETS[target]
  if (of === undefined) return subject === null || subject.endsWith('?')
  if (subject === 'skill') return true
  const allowed: readonly string[] = subject === 'weaponCategory?' ? WEAPON_CATEGORIES : CHARACTERISTICS
  return subject !== null && allowed.includes(of)
}

export const effectSchema = z
  .strictObject({
    target: z.enum(Object.keys(EFFECT_TARGETS) as EffectTarget[]),
    of: idSchema.optional(),
    amount: z.int().min(EFFECT_RANGE.min).max(EFFECT_RANGE.max),
    /** A situation, such as "in the dark". The effect then counts only when the player ticks it. */
    when: textSchema(MAX_NAME_LENGTH, 1).optional(),
    source: sourceSchema.optional(),
  })
  .refine(fitsTarget, FITS_TARGET)
export type Effect = z.infer<typeof effectSchema>

/** What is changed, such as "Climbing" or "Attack (rifle)". `nameOf` is asked for a skill's id. */
export function nameOfTarget(
  { target, of }: Pick<Effect, 'target' | 'of'>,
  nameOf: (id: string) => Label,
): Label {
  if (of === undefined) return msg(`halo.effect.${target}`)
  if (target === 'skill') return nameOf(of)
  if (target === 'attack' || target === 'damage')
    return msg(`halo.effect.${target}.of`, { of: msg(`halo.weaponCategory.${of as 'melee'}`) })
  const characteristic = msg(`halo.characteristic.${of as 'agility'}`)
  return target === 'test' ? msg('halo.effect.test.of', { of: characteristic }) : characteristic
}
