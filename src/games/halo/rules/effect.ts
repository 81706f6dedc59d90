import * as z from 'zod'
import { sourceSchema } from '@/core/explain/source'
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

export const EFFECT_RANGE = { min: -100, max: 100 }

function fitsTarget({ target, of }: { target: EffectTarget; of?: string }): boolean {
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
  .refine(fitsTarget, { message: 'halo.problem.effectSubject', path: ['of'] })
export type Effect = z.infer<typeof effectSchema>
