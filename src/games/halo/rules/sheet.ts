import * as z from 'zod'
import { copyShape, type Copy, type Entry } from '@/core/catalogue/entry'
import { adjustmentSchema } from '@/core/explain/explained'
import { numberSchema } from '@/core/catalogue/fields'
import { sameData } from '@/core/data/hash'
import { labelSchema } from '@/core/i18n/message'
import { recordOf } from '@/core/data/objects'
import { uniqueBy } from '@/core/catalogue/pack'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import { idSchema, storedObject } from '@/core/data/zod'
import { ledgerSchema } from './advancement/lines'
import {
  ENTRY_SCHEMAS,
  itemEntrySchema,
  QUANTITY_RANGE,
  scoresSchema,
  type EntryOf,
  type ItemKind,
} from './entries'
import { goalsSchema } from './roadmap/goal'
import type { Rules } from './ruleset'
import { BODY_PARTS, CHARACTERISTICS, SKILL_LEVELS } from './vocabulary'

export const MAX_BLEEDS = 3
const MAX_LIST_LENGTH = 1000
export const TALLY_RANGE = { min: 0, max: 99_999 }

/** `equipped` is worn, or in hand. What is stowed weighs nothing and does nothing. */
export const PLACES = ['equipped', 'carried', 'stowed'] as const
export type Place = (typeof PLACES)[number]

const tally = numberSchema(TALLY_RANGE)

function copySchema<E extends Entry>(entry: z.ZodType<E>): z.ZodType<Copy<E>> {
  return storedObject({ ...copyShape, entry })
}

function listOf<Element extends { uid: string }>(element: z.ZodType<Element>): z.ZodType<Element[]> {
  return z.array(element).max(MAX_LIST_LENGTH).superRefine(uniqueBy('uid'))
}

const ownedShape = { ...copyShape, uid: idSchema }

const itemSchema = storedObject({
  ...ownedShape,
  entry: itemEntrySchema,
  quantity: numberSchema(QUANTITY_RANGE),
  place: z.enum(PLACES),
  /** For an attachment: the uid of its weapon. */
  mountedOn: idSchema.nullable(),
  /** Support equipment, handed back when the mission ends (I.6.3). */
  borrowed: z.boolean(),
})

/** Everything here counts what is gone, so a fresh item needs no state and a changed profile breaks none. */
const itemStateSchema = storedObject({
  /** Units of the stack that were thrown, consumed or opened. */
  used: tally,
  /** The rounds left in each opened magazine. */
  opened: z.array(tally).max(MAX_LIST_LENGTH),
  /** Rounds or charge spent from the weapon itself. */
  spent: tally,
  /** Resistance lost. */
  heat: tally,
  /** Ends of round until an overheated weapon fires again. */
  lockedTurns: tally,
  firedThisTurn: z.boolean(),
  /** Armour points lost. */
  wear: tally,
})

const handicapSchema = storedObject({
  uid: idSchema,
  part: z.enum(BODY_PARTS),
  severity: z.enum(['light', 'heavy']),
  /** The threshold that gave it, or null if the table did. */
  threshold: z.literal([1, 2, 3]).nullable(),
})

/** Where each item goes, by uid. */
const loadoutSchema = storedObject({
  uid: idSchema,
  name: z.string().max(MAX_NAME_LENGTH),
  places: z.record(idSchema, z.strictObject({ place: z.enum(PLACES), mountedOn: idSchema.nullable() })),
})

const buildSchema = storedObject({
  faction: copySchema(ENTRY_SCHEMAS.faction).nullable(),
  species: copySchema(ENTRY_SCHEMAS.species).nullable(),
  career: copySchema(ENTRY_SCHEMAS.career).nullable(),
  rank: copySchema(ENTRY_SCHEMAS.rank).nullable(),
  leadArm: z.enum(['rightArm', 'leftArm']),
  scores: scoresSchema,
  skills: listOf(storedObject({ ...ownedShape, entry: ENTRY_SCHEMAS.skill, level: z.literal(SKILL_LEVELS) })),
  talents: listOf(storedObject({ ...ownedShape, entry: ENTRY_SCHEMAS.talent })),
  items: listOf(itemSchema),
  adjustments: listOf(adjustmentSchema),
  loadouts: listOf(loadoutSchema),
  /** The rules of creation that the character broke, until the table accepts them. */
  breaches: z.array(labelSchema).max(MAX_LIST_LENGTH),
  /** XP earned and spent, in the order of writing. */
  ledger: ledgerSchema,
  /** The plan: future purchases in order, and the NPC template that they are weighed against. */
  goals: goalsSchema.default([]),
  goalsEnemy: idSchema.nullable().default(null),
})

const stateSchema = storedObject({
  hitPointsLost: tally,
  shieldPointsLost: tally,
  fatePointsSpent: tally,
  fatigue: tally,
  bleeds: z.int().min(0).max(MAX_BLEEDS),
  /** Tells dead from out of action once the PV are gone. */
  dead: z.boolean(),
  handicaps: listOf(handicapSchema),
  /** Thresholds crossed whose handicap has no body part yet. */
  unplacedHandicaps: z.array(z.literal([1, 2, 3])).max(3),
  conditions: listOf(
    storedObject({ ...ownedShape, entry: ENTRY_SCHEMAS.condition, roundsLeft: tally.nullable() }),
  ),
  items: z.record(idSchema, itemStateSchema),
  /** The uses spent of each limited action, by its entry's id and its place among that entry's actions. */
  uses: z.record(z.string().regex(/^[a-z0-9-]{1,80}\/\d{1,2}$/), tally).default({}),
})

export const sheetSchema = storedObject({ build: buildSchema, state: stateSchema })

export type Sheet = z.infer<typeof sheetSchema>
export type Build = Sheet['build']
export type State = Sheet['state']
export type OwnedSkill = Build['skills'][number]
export type OwnedCondition = State['conditions'][number]
export type Loadout = z.infer<typeof loadoutSchema>
export type Handicap = z.infer<typeof handicapSchema>
export type ItemState = z.infer<typeof itemStateSchema>
export type Item<Kind extends ItemKind = ItemKind> = Omit<z.infer<typeof itemSchema>, 'entry'> & {
  entry: EntryOf<Kind>
}

export const IDENTITY_KINDS = ['faction', 'species', 'career', 'rank'] as const
export type IdentityKind = (typeof IDENTITY_KINDS)[number]

/** A character under a campaign's rules: all that any derived number depends on. */
export interface Subject {
  sheet: Sheet
  rules: Rules
}

export const FRESH_ITEM: Readonly<ItemState> = Object.freeze({
  used: 0,
  opened: [],
  spent: 0,
  heat: 0,
  lockedTurns: 0,
  firedThisTurn: false,
  wear: 0,
})

const BLANK_SCORE = 30

export function restedState(): State {
  return {
    hitPointsLost: 0,
    shieldPointsLost: 0,
    fatePointsSpent: 0,
    fatigue: 0,
    bleeds: 0,
    dead: false,
    handicaps: [],
    unplacedHandicaps: [],
    conditions: [],
    items: {},
    uses: {},
  }
}

/** The same sheet if nothing changes. Fights call this so often that a draft would cost more than the rule. */
export function withState(sheet: Sheet, changes: Partial<State>): Sheet {
  for (const field in changes) {
    const key = field as keyof State
    if (!sameData(changes[key], sheet.state[key])) return { ...sheet, state: { ...sheet.state, ...changes } }
  }
  return sheet
}

export function blankSheet(): Sheet {
  return {
    build: {
      faction: null,
      species: null,
      career: null,
      rank: null,
      leadArm: 'rightArm',
      scores: recordOf(CHARACTERISTICS, () => BLANK_SCORE),
      skills: [],
      talents: [],
      items: [],
      adjustments: [],
      loadouts: [],
      breaches: [],
      ledger: [],
      goals: [],
      goalsEnemy: null,
    },
    state: restedState(),
  }
}
