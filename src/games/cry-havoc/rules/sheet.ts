import * as z from 'zod'
import { copyShape, customCopy } from '@/core/catalogue/entry'
import { adjustmentSchema } from '@/core/explain/explained'
import { storedObject } from '@/core/data/zod'
import { ENTRY_SCHEMAS, MAX_ANIMALS } from './entries'
import { blankEntry } from './entry-kinds'
import type { Rules } from './ruleset'
import { HEALTHS } from './vocabulary'

export const MAX_MARKSMANSHIP = 3
export const MAX_WEAPONS = 12
export const MAX_STUN = 99

const profileCopy = storedObject({ entry: ENTRY_SCHEMAS.profile, ...copyShape })
const animalSchema = profileCopy.extend({ count: z.int().min(1).max(MAX_ANIMALS) })

/** The profile's `weapons`, `mount` and `animal` only say what a new figure starts with. */
const buildSchema = storedObject({
  profile: profileCopy,
  weapons: z.array(storedObject({ entry: ENTRY_SCHEMAS.weapon, ...copyShape })).max(MAX_WEAPONS),
  mount: storedObject({ entry: ENTRY_SCHEMAS.mount, ...copyShape }).nullable(),
  /** The Companion rule applies to the mount. */
  companionMount: z.boolean(),
  animals: z.array(animalSchema).max(MAX_ANIMALS),
  /** Added to the shooting die: below zero is better. */
  marksmanship: z.int().min(-MAX_MARKSMANSHIP).max(MAX_MARKSMANSHIP),
  adjustments: z.array(adjustmentSchema).max(200),
})

/** What the counter shows. Markers that last only for a fight (prone, panic, prisoner) are the fight's. */
const stateSchema = storedObject({
  health: z.enum(HEALTHS),
  /** Turns of stun left; 0 when it is not stunned. */
  stunned: z.int().min(0).max(MAX_STUN),
  /** It can last a whole campaign. */
  tired: z.boolean(),
  dismounted: z.boolean(),
  mountHealth: z.enum(HEALTHS),
})

export const sheetSchema = storedObject({ build: buildSchema, state: stateSchema })

export type Sheet = z.infer<typeof sheetSchema>
export type Build = Sheet['build']
export type State = Sheet['state']
export type Animal = Build['animals'][number]

/** A figure under a campaign's rules. */
export interface Subject {
  sheet: Sheet
  rules: Rules
}

export const FRESH: State = {
  health: 'healthy',
  stunned: 0,
  tired: false,
  dismounted: false,
  mountHealth: 'healthy',
}

/** Unarmed, on foot and unhurt. */
export function bareSheet(profile: Build['profile']): Sheet {
  const empty = { weapons: [], mount: null, companionMount: false, animals: [], adjustments: [] }
  return { build: { profile, marksmanship: 0, ...empty }, state: FRESH }
}

export function blankSheet(): Sheet {
  return bareSheet(customCopy(blankEntry('profile', 'custom', { fr: 'Combattant', en: 'Fighter' })))
}

export function withBuild(sheet: Sheet, changes: Partial<Build>): Sheet {
  return { ...sheet, build: { ...sheet.build, ...changes } }
}

export function withState(sheet: Sheet, changes: Partial<State>): Sheet {
  return { ...sheet, state: { ...sheet.state, ...changes } }
}

export const healed = (sheet: Sheet): Sheet => withState(sheet, FRESH)
