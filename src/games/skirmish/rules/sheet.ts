import * as z from 'zod'
import { copyShape, customCopy } from '@/core/catalogue/entry'
import { adjustmentSchema } from '@/core/explain/explained'
import { uniqueBy } from '@/core/catalogue/pack'
import { idSchema, storedObject } from '@/core/data/zod'
import { blankEntry, ENTRY_SCHEMAS, MAX_CREW, profileSchema, type Vehicle } from './entries'
import { FACINGS, HIT_LOCATIONS, MOUNTS } from './vocabulary'

export const MAX_WEAPONS = 20
export const MAX_WOUNDS = 50
export const MAX_WOUND_DAMAGE = 999

/** What outlasts a fight. Shock, posture and stress belong to the fight itself. */
export const CONDITIONS = ['conscious', 'unconscious', 'dead'] as const
export const REPAIRS = ['working', 'disabled', 'destroyed'] as const
export type Repair = (typeof REPAIRS)[number]
export const TURRET_STATES = ['working', 'jammed', 'destroyed'] as const
/** `catching`: it takes fire at the start of the next turn. */
export const FIRE_STATES = ['none', 'catching', 'burning'] as const

const count = z.int().min(0).max(9999)

const woundSchema = storedObject({
  damage: z.int().min(1).max(MAX_WOUND_DAMAGE),
  /** Null for a fall, or for what a crew suffers inside its vehicle. */
  location: z.enum(HIT_LOCATIONS).nullable(),
})
export type Wound = z.infer<typeof woundSchema>

const bodyShape = {
  wounds: z.array(woundSchema).max(MAX_WOUNDS).default([]),
  condition: z.enum(CONDITIONS).default('conscious'),
}
const bodySchema = storedObject(bodyShape)
/** A soldier, or one member of a crew. */
export type Body = z.infer<typeof bodySchema>

const weaponStateSchema = storedObject({
  /** Points gone from the loaded magazine. */
  spent: count.default(0),
  /** Spare magazines gone; or grenades, arrows and shells. */
  used: count.default(0),
  repair: z.enum(REPAIRS).default('working'),
})
export type WeaponState = z.infer<typeof weaponStateSchema>

/** It counts what is gone, so that changing the build never leaves it inconsistent. */
const stateSchema = storedObject({
  ...bodyShape,
  /** By the weapon's uid. One that is absent is full and working. */
  weapons: z.record(idSchema, weaponStateSchema).default({}),
  armorLost: z.partialRecord(z.enum(FACINGS), count).default({}),
  /** How many times speed and acceleration have been halved. */
  halvings: count.default(0),
  propulsion: z.enum(REPAIRS).default('working'),
  turret: z.enum(TURRET_STATES).default('working'),
  fire: z.enum(FIRE_STATES).default('none'),
  destroyed: z.boolean().default(false),
  /** By seat. One that is absent is unhurt. */
  crew: z.array(bodySchema).max(MAX_CREW).default([]),
})
export type State = z.infer<typeof stateSchema>

const carriedSchema = storedObject({
  uid: idSchema,
  entry: ENTRY_SCHEMAS.weapon,
  ...copyShape,
  mount: z.enum(MOUNTS),
  /** Picked up on the field, and so harder to use. */
  recovered: z.boolean().default(false),
})
export type Carried = z.infer<typeof carriedSchema>

export const sheetSchema = storedObject({
  profile: storedObject({ entry: profileSchema, ...copyShape }),
  weapons: z.array(carriedSchema).max(MAX_WEAPONS).superRefine(uniqueBy('uid')),
  adjustments: z.array(adjustmentSchema).max(200).default([]),
  state: stateSchema,
})
/** One soldier or one vehicle. */
export type Sheet = z.infer<typeof sheetSchema>

export const freshState = (): State => stateSchema.parse({})
const UNHURT: Body = bodySchema.parse({})
export const freshWeapon = (): WeaponState => weaponStateSchema.parse({})

export function blankSheet(kind: 'soldier' | 'vehicle' = 'soldier'): Sheet {
  const name = kind === 'soldier' ? { fr: 'Soldat', en: 'Soldier' } : { fr: 'Véhicule', en: 'Vehicle' }
  const profile = customCopy(blankEntry(kind, `own-${kind}`, name))
  return { profile, weapons: [], adjustments: [], state: freshState() }
}

export function vehicleOf({ profile }: Sheet): Vehicle | undefined {
  return profile.entry.kind === 'vehicle' ? profile.entry : undefined
}

export function withState(sheet: Sheet, changes: Partial<State>): Sheet {
  return { ...sheet, state: { ...sheet.state, ...changes } }
}

/** One body for each seat of a vehicle; none for a soldier. */
export function crewOf(sheet: Sheet): Body[] {
  return Array.from({ length: vehicleOf(sheet)?.crew ?? 0 }, (_, seat) => sheet.state.crew[seat] ?? UNHURT)
}

export function withCrewMember(sheet: Sheet, seat: number, changes: Partial<Body>): Sheet {
  const crew = crewOf(sheet).map((body, index) => (index === seat ? { ...body, ...changes } : body))
  return withState(sheet, { crew })
}

/** Healed and repaired, but with no more ammunition than it had. */
export function healed(sheet: Sheet): Sheet {
  const weapons = Object.entries(sheet.state.weapons).map(([uid, it]) => [uid, { ...it, repair: 'working' }])
  return { ...sheet, state: { ...freshState(), weapons: Object.fromEntries(weapons) as State['weapons'] } }
}
