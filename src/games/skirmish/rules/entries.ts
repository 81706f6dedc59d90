import * as z from 'zod'
import { entryShape } from '@/core/catalogue/entry'
import type { EntryKinds } from '@/core/catalogue/entry-kinds'
import { choiceField, flagField, numberField, referencesField } from '@/core/catalogue/fields'
import type { Catalogue, OfKind } from '@/core/catalogue/pack'
import type { Text } from '@/core/i18n/text'
import {
  ACCENTS,
  ARMOR_CLASSES,
  BURSTS,
  MAGAZINE_DICE,
  RANKS,
  SIZES,
  VEHICLE_SIZES,
  WEAPON_CATEGORIES,
} from './vocabulary'

export const SCORE_RANGE = { min: 0, max: 30 }
export const MAX_MAGAZINES = 99
export const MAX_CREW = 12

const score = (): z.ZodType<number> => numberField(SCORE_RANGE.min, SCORE_RANGE.max).default(10)
const plate = (): z.ZodType<number> => numberField(0, 99).default(0)

/** A vehicle's scores and rank are its crew's. */
const profileShape = {
  ...entryShape,
  shooting: score(),
  combat: score(),
  endurance: score(),
  morale: score(),
  initiative: score(),
  rank: choiceField('skirmish.rank', RANKS).default('private'),
  /** Points, to balance two squads. */
  cost: numberField(0, 9999).default(0),
  accent: choiceField('skirmish.accent', ACCENTS).default('slate'),
}

const soldier = z.strictObject({
  ...profileShape,
  kind: z.literal('soldier'),
  armorClass: choiceField('skirmish.armorClass', ARMOR_CLASSES).default('none'),
  size: choiceField('skirmish.size', SIZES).default('normal'),
  /** What a new figure is given. */
  weapons: referencesField('weapon'),
})

const vehicle = z.strictObject({
  ...profileShape,
  kind: z.literal('vehicle'),
  size: choiceField('skirmish.size', VEHICLE_SIZES).default('large'),
  /** Counts in morale tests. */
  armored: flagField(),
  tracked: flagField(),
  /** Centimetres a turn. */
  speed: numberField(0, 300).default(40),
  acceleration: numberField(0, 300).default(20),
  crew: numberField(1, MAX_CREW).default(1),
  passengers: numberField(0, 99).default(0),
  front: plate(),
  flank: plate(),
  rear: plate(),
  top: plate(),
  turret: flagField(),
  turretFront: plate(),
  turretFlank: plate(),
  turretRear: plate(),
  hullWeapons: referencesField('weapon'),
  turretWeapons: referencesField('weapon'),
})

const weapon = z.strictObject({
  ...entryShape,
  kind: z.literal('weapon'),
  category: choiceField('skirmish.category', WEAPON_CATEGORIES).default('firearm'),
  damage: numberField(0, 99).default(3),
  /** Centimetres beyond which a shot is at long range. A hand grenade's range comes from the tables. */
  longRange: numberField(0, 9999).default(0),
  /** 0 for no limit on the table. */
  maxRange: numberField(0, 9999).default(0),
  /** The radius of its explosion, in centimetres. */
  blast: numberField(0, 99).default(0),
  burst: choiceField('skirmish.burst', BURSTS).default('none'),
  magazineDie: choiceField('skirmish.magazineDie', MAGAZINE_DICE).default('none'),
  /** The points in one magazine. */
  capacity: numberField(1, 99).default(6),
  /** Magazines carried, the loaded one included; or grenades, arrows and shells. */
  magazines: numberField(0, MAX_MAGAZINES).default(3),
  silenced: flagField(),
  cost: numberField(0, 9999).default(0),
})

export const ENTRY_SCHEMAS = { soldier, vehicle, weapon }
export const profileSchema = z.discriminatedUnion('kind', [soldier, vehicle])
export const entrySchema = z.discriminatedUnion('kind', [soldier, vehicle, weapon])

export type SkirmishEntry = z.infer<typeof entrySchema>
export type EntryKind = SkirmishEntry['kind']
type Soldier = z.infer<typeof soldier>
export type Vehicle = z.infer<typeof vehicle>
export type Profile = Soldier | Vehicle
export type Weapon = z.infer<typeof weapon>
export type SkirmishCatalogue = Catalogue<SkirmishEntry>

export function blankEntry<Kind extends EntryKind>(
  kind: Kind,
  id: string,
  name: Text,
): OfKind<SkirmishEntry, Kind> {
  return entrySchema.parse({ id, kind, name, source: 'user' }) as OfKind<SkirmishEntry, Kind>
}

export const entryKinds: EntryKinds<SkirmishEntry> = {
  schemas: ENTRY_SCHEMAS,
  blank: blankEntry,
  notations: {
    shooting: { headings: ['T'] },
    combat: { headings: ['C'] },
    endurance: { headings: ['E'] },
    morale: { headings: ['M'] },
    initiative: { headings: ['S'] },
    armorClass: {
      headings: ['CA', 'AC', 'Armor class'],
      spellings: { none: ['0', 'Aucune'], i: ['1'], ii: ['2'], iii: ['3'], iv: ['4'], v: ['5'] },
    },
    rank: {
      spellings: {
        nco: ['Caporal', 'Corporal', 'Sergent', 'Sergeant', 'Sgt', 'Adjudant'],
        officer: ['Lieutenant', 'Lt', 'Capitaine', 'Captain'],
      },
    },
    longRange: { headings: ['Portée longue', 'Long range'] },
    maxRange: { headings: ['Portée max', 'Max range'] },
    damage: { headings: ['Dmg', 'Dommages'] },
  },
  implied: (kind, given) =>
    kind === 'vehicle' && (given.turretFront || given.turretWeapons) ? { turret: true } : {},
}
