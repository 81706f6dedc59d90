/** T, C, E, M and S, in the printed order. The reference sheet gives only their letters. */
export const SCORES = ['shooting', 'combat', 'endurance', 'morale', 'initiative'] as const
export type Score = (typeof SCORES)[number]

/** Lowest first. */
export const RANKS = ['private', 'nco', 'officer'] as const
export type Rank = (typeof RANKS)[number]

export const ARMOR_CLASSES = ['none', 'i', 'ii', 'iii', 'iv', 'v'] as const

export const SIZES = ['small', 'normal', 'large', 'veryLarge'] as const

export const VEHICLE_SIZES = ['small', 'large', 'veryLarge'] as const

export const HIT_LOCATIONS = ['rightArm', 'leftArm', 'rightLeg', 'leftLeg', 'body', 'head'] as const
export type HitLocation = (typeof HIT_LOCATIONS)[number]

export const WEAPON_CATEGORIES = [
  'firearm',
  'bow',
  'melee',
  'grenade',
  'antiTankGrenade',
  'launcher',
  'cannon',
  'mortar',
] as const

/** `semiAutomatic` has a long burst's bonus against one target, and loses nothing by it. */
export const BURSTS = ['none', 'automatic', 'semiAutomatic'] as const
export const MAGAZINE_DICE = ['none', 'yellow', 'red', 'blue'] as const

export const MOUNTS = ['hand', 'hull', 'turret'] as const
export type Mount = (typeof MOUNTS)[number]

export const HULL_FACINGS = ['front', 'left', 'right', 'rear', 'top'] as const
export const TURRET_FACINGS = ['turretFront', 'turretLeft', 'turretRight', 'turretRear'] as const
export const FACINGS = [...HULL_FACINGS, ...TURRET_FACINGS] as const
export type Facing = (typeof FACINGS)[number]

export const ACCENTS = ['olive', 'slate', 'rust', 'teal', 'violet'] as const
