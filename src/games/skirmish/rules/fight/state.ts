import * as z from 'zod'
import type { Fight, Fighter, Move, FightPlan } from '@/core/fight/fight'
import { labelSchema } from '@/core/i18n/message'
import { sourceSchema } from '@/core/explain/source'
import { idSchema, storedObject } from '@/core/data/zod'
import { MAX_CREW } from '@/games/skirmish/rules/entries'
import type { Sheet } from '@/games/skirmish/rules/sheet'
import { COVERS, MATERIALS, ORDERS, PHASES, POSTURES, TERRAINS, MORALE_COUNTS } from './charts'

export const MAX_DISTANCE = 9999
export const MAX_COUNT = 999
export const MAX_TEAMS = 9
export const STRESSES = [0, 1, 2] as const
export type Stress = (typeof STRESSES)[number]
export const WITHDRAWALS = ['surrendered', 'fled', 'abandoned'] as const

const count = z.int().min(0).max(MAX_COUNT)
const distance = z.number().min(0).max(MAX_DISTANCE)

/** What each new turn wipes clean. */
const turnShape = {
  order: z.enum(ORDERS).nullable().default(null),
  surprised: z.boolean().default(false),
  /** Centimetres. */
  moved: distance.default(0),
  ran: z.boolean().default(false),
  dived: z.boolean().default(false),
  targeted: z.boolean().default(false),
  /** Whom it last shot at. */
  shotAt: idSchema.nullable().default(null),
  /** The explosions that caught its group. */
  explosions: count.default(0),
  /** What the table has added to its group's morale counts, or taken off them. */
  recounts: z.partialRecord(z.enum(MORALE_COUNTS), z.int().min(-MAX_COUNT).max(MAX_COUNT)).default({}),
  /** The phases that it has acted in. A vehicle's weapons each fire once, as `phase:uid`. */
  acted: z.array(z.string().max(100)).default([]),
}

export const statusSchema = storedObject({
  ...turnShape,
  posture: z.enum(POSTURES).default('standing'),
  cover: z.enum(COVERS).default('none'),
  /** What its cover is made of; null for one that only hides, such as a hedge. */
  material: z.enum(MATERIALS).nullable().default('brickWall'),
  terrain: z.enum(TERRAINS).default('open'),
  gasMask: z.boolean().default(false),
  /** Turns of shock left, this one included. */
  shock: count.default(0),
  /** The same, by seat. */
  crewShock: z.array(count).max(MAX_CREW).default([]),
  stress: z.literal(STRESSES).default(0),
  /** As the turn began. */
  wasHesitant: z.boolean().default(false),
  wasSteady: z.boolean().default(true),
  withdrawn: z.enum(WITHDRAWALS).nullable().default(null),
  /** Its morale group within its side; 0 for its own squad. */
  team: z.int().min(0).max(MAX_TEAMS).default(0),
  /** A vehicle's, in centimetres a turn. */
  speed: distance.default(0),
  closed: z.boolean().default(false),
  /** On a map, its turret's degrees clockwise from the hull's front. */
  turret: z.number().min(0).max(360).optional(),
  /** Mortar shots at the point that it is aimed at. */
  ranging: count.default(0),
  /** Who stands on that point. */
  rangedOn: idSchema.nullable().default(null),
})

const blastSchema = storedObject({
  name: labelSchema,
  damage: count,
  radius: distance,
  /** Damage lost for each full centimetre. */
  falloff: count,
  source: sourceSchema,
  /** It took the hit itself, and does not suffer twice. */
  struckId: idSchema.nullable(),
})
export type Blast = z.infer<typeof blastSchema>

/** In steps to the right and beyond, and the centimetres in a step. */
const deviationSchema = storedObject({ lateral: z.int(), depth: z.int(), step: count })
export type Deviation = z.infer<typeof deviationSchema>

export const flowSchema = storedObject({
  phase: z.enum(PHASES).default('orders'),
  /** Bases that touch. */
  contacts: z.array(z.tuple([idSchema, idSchema])).default([]),
  /** Explosions whose victims the table has yet to name. */
  blasts: z.array(blastSchema).default([]),
  /** How many there have been this turn, anywhere. */
  explosions: count.default(0),
  /** Where the last grenade or shell fell, if it strayed. */
  deviation: deviationSchema.nullable().default(null),
})

export type Status = z.infer<typeof statusSchema>
export type Flow = z.infer<typeof flowSchema>
export type SkirmishFighter = Fighter<Sheet, Status>
export type SkirmishFight = Fight<Sheet, Status, Flow>
export type SkirmishMove = Move<SkirmishFight>
export type SkirmishPlan = FightPlan<SkirmishFight>

const turnSchema = z.object(turnShape)
export const freshTurn = (): Partial<Status> => turnSchema.parse({})
