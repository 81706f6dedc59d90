import * as z from 'zod'
import { entryShape } from '@/core/catalogue/entry'
import {
  choiceField,
  choicesField,
  flagField,
  numberField,
  referenceField,
  referencesField,
} from '@/core/catalogue/fields'
import type { Catalogue } from '@/core/catalogue/pack'
import { ARMOURS, GRADES, NATURES, PEOPLES, SPECIAL_RULES, STATUSES, WEAPON_CATEGORIES } from './vocabulary'

export const MAX_SCORE = 99
export const MAX_ANIMALS = 20

/** The fields of a profile that only say what a new figure starts with. */
export const BAGGAGE_FIELDS = ['weapons', 'mount', 'animal', 'animalCount']

const score = (): z.ZodNumber => numberField(0, MAX_SCORE)
/** Odds are divided by it. */
const defence = (): z.ZodNumber => numberField(1, MAX_SCORE)
const hexes = (): z.ZodDefault<z.ZodNumber> => numberField(0, 999).default(0)
const armour = choiceField('cry-havoc.armour', ARMOURS).default('none')

/** A counter, of a person or a creature. Its mounted scores count only while it rides. */
const profileSchema = z.strictObject({
  kind: z.literal('profile'),
  ...entryShape,
  nature: choiceField('cry-havoc.nature', NATURES).default('person'),
  status: choiceField('cry-havoc.status', STATUSES).default('regular'),
  grade: choiceField('cry-havoc.grade', GRADES).default('none'),
  morale: numberField(1, 20),
  attack: score(),
  defence: defence(),
  movement: score(),
  woundedAttack: score(),
  woundedDefence: defence(),
  woundedMovement: score(),
  stunnedDefence: defence().default(1),
  armour,
  weapons: referencesField('weapon'),
  specialRules: choicesField('cry-havoc.specialRule', SPECIAL_RULES).default([]),
  mount: referenceField('mount'),
  mountedAttack: score(),
  mountedDefence: defence(),
  mountedMovement: score(),
  mountedWoundedAttack: score(),
  mountedWoundedDefence: defence(),
  mountedWoundedMovement: score(),
  /** A person's own; for a creature, the people that it is reserved to. */
  people: choiceField('cry-havoc.people', PEOPLES).default('any'),
  animal: referenceField('profile'),
  animalCount: numberField(1, MAX_ANIMALS).default(1),
  /** 0 leaves the cost to the formula. */
  fixedCost: numberField(0, 999).default(0),
})

const weaponSchema = z.strictObject({
  kind: z.literal('weapon'),
  ...entryShape,
  category: choiceField('cry-havoc.weaponCategory', WEAPON_CATEGORIES),
  shortRange: hexes(),
  mediumRange: hexes(),
  longRange: hexes(),
  /** The text's "Dégâts M ou +", which counts in a volley's damage. */
  heavyDamage: flagField(),
})

const mountSchema = z.strictObject({
  kind: z.literal('mount'),
  ...entryShape,
  attack: score(),
  defence: defence(),
  movement: score(),
  armour,
})

export const ENTRY_SCHEMAS = { profile: profileSchema, weapon: weaponSchema, mount: mountSchema }
export const entrySchema = z.discriminatedUnion('kind', [profileSchema, weaponSchema, mountSchema])

export type Profile = z.infer<typeof profileSchema>
export type Weapon = z.infer<typeof weaponSchema>
export type Mount = z.infer<typeof mountSchema>
export type CryHavocEntry = Profile | Weapon | Mount
export type CryHavocCatalogue = Catalogue<CryHavocEntry>
