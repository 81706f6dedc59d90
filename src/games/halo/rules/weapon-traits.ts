import type * as z from 'zod'
import { flagField } from '@/core/catalogue/fields'
import { recordOf } from '@/core/data/objects'
import { msg, type Label } from '@/core/i18n/message'
import { FIREARM_CATEGORIES, type WeaponCategory } from './vocabulary'

interface Definition {
  /** A flag, or a number. Its default, false or 0, means that the weapon lacks the trait. */
  field: z.ZodType<boolean | number>
  /** The weapons whose form offers it. */
  categories: readonly WeaponCategory[]
}

/**
 * Each is a stored field of every weapon, named by the message `halo.field.<trait>`. Forms, comparisons, catalogue
 * spreadsheets, printed sheets and ECHO all follow this table.
 */
const WEAPON_TRAITS = {
  sticky: { field: flagField(), categories: ['thrown'] },
  headshot: { field: flagField(), categories: FIREARM_CATEGORIES },
} satisfies Record<string, Definition>

type WeaponTrait = keyof typeof WEAPON_TRAITS
export const WEAPON_TRAIT_NAMES = Object.keys(WEAPON_TRAITS) as WeaponTrait[]

export const weaponTraitsShape = recordOf(WEAPON_TRAIT_NAMES, (name) => WEAPON_TRAITS[name].field) as {
  [Name in WeaponTrait]: (typeof WEAPON_TRAITS)[Name]['field']
}

/** For each trait, whether a weapon of this category can have it. */
export function traitsOpenTo(category: WeaponCategory): Record<WeaponTrait, boolean> {
  return recordOf(WEAPON_TRAIT_NAMES, (name) => WEAPON_TRAITS[name].categories.some((it) => it === category))
}

/** The traits that a weapon has, each in words. */
export function weaponTraitsOf(
  weapon: Record<WeaponTrait, boolean | number>,
): { trait: WeaponTrait; label: Label }[] {
  return WEAPON_TRAIT_NAMES.filter((trait) => weapon[trait]).map((trait) => {
    const [name, value] = [msg(`halo.field.${trait}`), weapon[trait]]
    return { trait, label: typeof value === 'number' ? msg('halo.block.pair', { name, value }) : name }
  })
}
