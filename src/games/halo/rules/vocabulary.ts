/** In the book's order (I.2.1). */
export const CHARACTERISTICS = [
  'agility',
  'charisma',
  'dexterity',
  'endurance',
  'strength',
  'intelligence',
  'perception',
  'willpower',
] as const
export type Characteristic = (typeof CHARACTERISTICS)[number]
export const CHARACTERISTIC_RANGE = { min: 0, max: 100 }

export const BODY_PARTS = ['head', 'leftArm', 'rightArm', 'torso', 'leftLeg', 'rightLeg'] as const
export type BodyPart = (typeof BODY_PARTS)[number]

export const DAMAGE_TYPES = [
  'ballistic',
  'blunt',
  'energy',
  'explosive',
  'incendiary',
  'piercing',
  'slashing',
] as const
export type DamageType = (typeof DAMAGE_TYPES)[number]

export const WEAPON_CATEGORIES = ['melee', 'pistol', 'rifle', 'thrown', 'heavy', 'fixed', 'sniper'] as const
export type WeaponCategory = (typeof WEAPON_CATEGORIES)[number]
export const FIREARM_CATEGORIES: readonly WeaponCategory[] = ['pistol', 'rifle', 'heavy', 'fixed', 'sniper']

/** The four families of I.5.2; `repeating` is the book's « coup par coup ». */
export const FIRE_FAMILIES = ['single', 'repeating', 'semiAutomatic', 'automatic'] as const
export type FireFamily = (typeof FIRE_FAMILIES)[number]

export const FIRE_MODES = ['single', 'salvo', 'burst', 'suppression'] as const
export type FireMode = (typeof FIRE_MODES)[number]

/** Lightest first. */
export const ARMOR_CATEGORIES = ['light', 'medium', 'heavy'] as const
export type ArmorCategory = (typeof ARMOR_CATEGORIES)[number]

/** `none` is at home in any hands. */
export const TECHNOLOGIES = ['none', 'human', 'covenant', 'forerunner'] as const

/** `armored` is the book's Blindé; `massive` survives a stuck grenade as a lekgolo does (I.5.5). */
export const TRAITS = [
  'colossus',
  'armored',
  'mechanical',
  'massive',
  'climbingGear',
  'bareBack',
  'openSeats',
] as const
export type Trait = (typeof TRAITS)[number]

export const SPEEDS = ['slow', 'medium', 'fast'] as const
export type Speed = (typeof SPEEDS)[number]

export const LOAD_LIMITS = ['carry', 'lift', 'push'] as const
export type LoadLimit = (typeof LOAD_LIMITS)[number]

export const MISSION_LEVELS = ['easy', 'normal', 'heroic', 'legendary'] as const
export type MissionLevel = (typeof MISSION_LEVELS)[number]

export const SKILL_LEVELS = [0, 1, 2, 3, 4] as const
export type SkillLevel = (typeof SKILL_LEVELS)[number]

export const ARMOR_CLASSES = ['normal', 'touch', 'unaware'] as const
