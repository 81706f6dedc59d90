import * as z from 'zod'
import { entryShape } from '@/core/catalogue/entry'
import {
  choiceField,
  choicesField,
  customField,
  flagField,
  numberField,
  numberSchema,
  proseField,
  referenceField,
  referencesField,
  textField,
} from '@/core/catalogue/fields'
import type { Catalogue, OfKind } from '@/core/catalogue/pack'
import { PERSONA_LINES } from '@/core/character/persona'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import { idSchema } from '@/core/data/zod'
import { abilitySchema, MAX_ABILITIES } from './abilities/ability'
import { prerequisitesSchema } from './advancement/prerequisite'
import { effectSchema, MAX_EFFECTS } from './effect'
import {
  ARMOR_CATEGORIES,
  BODY_PARTS,
  CHARACTERISTIC_RANGE,
  CHARACTERISTICS,
  DAMAGE_TYPES,
  FIRE_FAMILIES,
  TECHNOLOGIES,
  TRAITS,
  WEAPON_CATEGORIES,
} from './vocabulary'
import { weaponTraitsShape } from './weapon-traits'

export const QUANTITY_RANGE = { min: 0, max: 9999 }

export const scoresSchema = z.record(z.enum(CHARACTERISTICS), numberSchema(CHARACTERISTIC_RANGE))

export const MAX_KIT_LINES = 200

export const kitSchema = z
  .array(
    z.strictObject({
      id: idSchema,
      quantity: numberSchema(QUANTITY_RANGE).default(1),
      /** For an attachment: the id of the weapon in the same kit that it is mounted on. */
      on: idSchema.optional(),
    }),
  )
  .max(MAX_KIT_LINES)
export type Kit = z.infer<typeof kitSchema>

/** A given name and a family name must fit in one character's name. */
export const NAME_LIST_LIMITS = { length: MAX_NAME_LENGTH / 2, count: 500 }
export const namesSchema = z.array(z.string().min(1).max(NAME_LIST_LIMITS.length)).max(NAME_LIST_LIMITS.count)

const nameList = (): z.ZodType<string[]> => customField('names', namesSchema).default([])

const effectsShape = {
  traits: choicesField('halo.trait', TRAITS).default([]),
  effects: customField('effects', z.array(effectSchema).max(MAX_EFFECTS)).default([]),
  abilities: customField('abilities', z.array(abilitySchema).max(MAX_ABILITIES)).default([]),
}

/** For the GM's side of the table, so character creation does not offer it. */
const gmOnly = flagField()

const itemShape = {
  technology: choiceField('halo.technology', TECHNOLOGIES).default('none'),
  /** Kilograms, for one. */
  weight: numberField(0, 100_000, true).default(0),
  gmOnly,
  ...effectsShape,
}

const faction = z.strictObject({
  ...entryShape,
  kind: z.literal('faction'),
  /** Weapons of any other technology are enemy weapons to its members (I.5.4). */
  technology: choiceField('halo.technology', TECHNOLOGIES),
  accent: choiceField('halo.accent', ['olive', 'violet', 'rust', 'teal', 'slate']).default('slate'),
  gmOnly,
})

const species = z.strictObject({
  ...entryShape,
  kind: z.literal('species'),
  hitPoints: numberField(1, 999),
  fatePoints: numberField(0, 20),
  /** Any seat makes it a vehicle (H95). */
  seats: numberField(0, 99).default(0),
  /** The scores that creation starts from. */
  baseScores: customField('scores', scoresSchema),
  factions: referencesField('faction'),
  /** Known at level 1 from the start. */
  skills: referencesField('skill'),
  givenNames: nameList(),
  familyNames: nameList(),
  gmOnly,
  ...effectsShape,
})

const career = z.strictObject({
  ...entryShape,
  kind: z.literal('career'),
  /** An empty list of factions or species means any. */
  factions: referencesField('faction'),
  species: referencesField('species'),
  keyCharacteristics: choicesField('halo.characteristic', CHARACTERISTICS).default([]),
  /** Known at level 1 from the start. */
  skills: referencesField('skill'),
  talents: referencesField('talent'),
  kit: customField('kit', kitSchema).default([]),
  ...effectsShape,
})

const rank = z.strictObject({
  ...entryShape,
  kind: z.literal('rank'),
  abbreviation: textField().default(''),
  faction: referenceField('faction'),
  /** Its place on the faction's ladder, from 1. */
  grade: numberField(1, 99),
  commandBonus: numberField(-20, 20),
  /** XP to reach it from the grade below. */
  cost: numberField(0, 99_999).default(0),
})

const skill = z.strictObject({
  ...entryShape,
  kind: z.literal('skill'),
  characteristic: choiceField('halo.characteristic', CHARACTERISTICS),
  advanced: flagField(),
  /** How many arms the action takes, for arm handicaps. */
  arms: numberField(0, 2).default(0),
  /** The rule that looks for this skill, so that none has to test a name. A weapon category is training in it. */
  role: choiceField('halo.skillRole', [
    'none',
    'stealth',
    'climbing',
    'dropPod',
    'firstAid',
    'enemyWeapons',
    ...WEAPON_CATEGORIES,
  ]).default('none'),
})

const talent = z.strictObject({
  ...entryShape,
  kind: z.literal('talent'),
  cost: numberField(0, 99_999).default(0),
  prerequisites: customField('prerequisites', prerequisitesSchema).default([]),
  ...effectsShape,
})

const weapon = z.strictObject({
  ...entryShape,
  kind: z.literal('weapon'),
  category: choiceField('halo.weaponCategory', WEAPON_CATEGORIES),
  bonus: numberField(-20, 20).default(0),
  /** For every category but melee, which multiplies the Force bonus instead. */
  damage: numberField(0, 999).default(0),
  multiplier: numberField(1, 10).default(2),
  damageTypes: choicesField('halo.damageType', DAMAGE_TYPES, 1),
  /** Read for melee and thrown weapons; the other categories fix it (I.5.1). */
  twoHanded: flagField(),
  fireFamily: choiceField('halo.fireFamily', FIRE_FAMILIES).default('single'),
  /** Metres. */
  range: numberField(0, 99_999).default(0),
  minimumRange: numberField(0, 9999).default(0),
  feed: choiceField('halo.feed', ['none', 'rounds', 'energy']).default('none'),
  calibre: textField().default(''),
  capacity: numberField(0, 9999).default(0),
  /** Rounds in a salvo; 0 keeps the usual count. */
  salvoRounds: numberField(0, 99).default(0),
  resistance: numberField(0, 99).default(0),
  charge: numberField(0, 9999).default(0),
  /** Armour points taken off when a D20 falls strictly below `armorReductionChance`. */
  armorReduction: numberField(0, 20).default(0),
  armorReductionChance: numberField(0, 20).default(0),
  blastRadius: numberField(0, 999).default(0),
  ...weaponTraitsShape,
  ...itemShape,
})

const armor = z.strictObject({
  ...entryShape,
  kind: z.literal('armor'),
  armorCategory: choiceField('halo.armorCategory', ARMOR_CATEGORIES),
  bonus: numberField(0, 99),
  /** Worn beneath other armour, as a vest is. */
  underlayer: flagField(),
  bareParts: choicesField('halo.bodyPart', BODY_PARTS).default([]),
  ...itemShape,
})

const handShield = z.strictObject({
  ...entryShape,
  kind: z.literal('handShield'),
  bonus: numberField(0, 99),
  ...itemShape,
})

const energyShield = z.strictObject({
  ...entryShape,
  kind: z.literal('energyShield'),
  shieldPoints: numberField(0, 999),
  ultra: flagField(),
  ...itemShape,
})

const gear = z.strictObject({
  ...entryShape,
  kind: z.literal('gear'),
  /** An attachment's effects apply only to the weapon that it is mounted on. */
  use: choiceField('halo.gearUse', ['tool', 'medical', 'consumable', 'attachment', 'magazine']).default(
    'tool',
  ),
  calibre: textField().default(''),
  /** Rounds in one magazine. */
  capacity: numberField(0, 9999).default(0),
  /** PV that one use of a medical item gives back, and bleeds that it stops. */
  heals: numberField(0, 999).default(0),
  stopsBleeds: numberField(0, 3).default(0),
  ...itemShape,
})

const condition = z.strictObject({
  ...entryShape,
  kind: z.literal('condition'),
  /** The state that the rules know it as. */
  status: choiceField('halo.status', [
    'none',
    'prone',
    'grabbed',
    'burning',
    'unconscious',
    'pinned',
  ]).default('none'),
  hitPointsPerRound: numberField(0, 99).default(0),
  /** How long it lasts unless told otherwise; 0 is until removed. */
  rounds: numberField(0, 999).default(0),
  ...effectsShape,
})

/** What the generator draws a look, a manner, a motive or a secret from. */
const personaTable = z.strictObject({
  ...entryShape,
  kind: z.literal('personaTable'),
  gives: choiceField('persona', PERSONA_LINES).default('look'),
  /** An empty list of factions or species means any. */
  factions: referencesField('faction'),
  species: referencesField('species'),
  /** Those whom it fits draw from no table that lacks this flag. */
  exclusive: flagField(),
  /** One to a line, in the same order in both languages. */
  lines: proseField().default(''),
})

export const ENTRY_SCHEMAS = {
  faction,
  species,
  career,
  rank,
  skill,
  talent,
  weapon,
  armor,
  handShield,
  energyShield,
  gear,
  condition,
  personaTable,
}

export const ITEM_KINDS = ['weapon', 'armor', 'handShield', 'energyShield', 'gear'] as const
export type ItemKind = (typeof ITEM_KINDS)[number]

export const itemEntrySchema = z.discriminatedUnion('kind', [weapon, armor, handShield, energyShield, gear])
export const entrySchema = z.discriminatedUnion('kind', [
  faction,
  species,
  career,
  rank,
  skill,
  talent,
  condition,
  personaTable,
  ...itemEntrySchema.options,
])

export type HaloEntry = z.infer<typeof entrySchema>
export type EntryKind = HaloEntry['kind']
export type EntryOf<Kind extends EntryKind> = OfKind<HaloEntry, Kind>
export type HaloCatalogue = Catalogue<HaloEntry>
