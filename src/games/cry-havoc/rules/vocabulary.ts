/** `d` is the text's status D, which it never spells out. `other` is for civilians and animals. */
export const STATUSES = ['regular', 'irregular', 'd', 'other'] as const
export type Status = (typeof STATUSES)[number]

/** Lowest first. `leader` is the text's L, or sergeant. */
export const GRADES = ['none', 'leader', 'captain', 'general'] as const
export type Grade = (typeof GRADES)[number]

export const ARMOURS = ['none', 'broigne', 'mail', 'cuirass'] as const

export const NATURES = ['person', 'beast', 'bird', 'swarm'] as const

/** The peoples to whom the falconry table reserves a creature. */
export const PEOPLES = ['any', 'numenorean', 'evil', 'orc'] as const
export type People = (typeof PEOPLES)[number]

export const MISSILE_CATEGORIES = ['bow', 'crossbow', 'sling', 'thrown'] as const
export type MissileCategory = (typeof MISSILE_CATEGORIES)[number]

export const WEAPON_CATEGORIES = ['melee', 'polearm', 'pike', ...MISSILE_CATEGORIES] as const
export type WeaponCategory = (typeof WEAPON_CATEGORIES)[number]

export const SPECIAL_RULES = [
  'targe',
  'honourable',
  'joust',
  'warCry',
  'fear',
  'sharpshooter',
  'masterArcher',
  'musician',
  'standardBearer',
  'companion',
  'falconry',
  'huntMaster',
  'pack',
  'flying',
  'aquatic',
  'poison',
] as const
export type SpecialRule = (typeof SPECIAL_RULES)[number]

export const HEALTHS = ['healthy', 'wounded', 'dead'] as const
export type Health = (typeof HEALTHS)[number]

export const SCORES = ['attack', 'defence', 'movement'] as const
export type Score = (typeof SCORES)[number]
