import * as z from 'zod'
import type { Organisation } from '@/core/campaign/cast'
import type { Fight, Fighter, FightPlan, Move } from '@/core/fight/fight'
import { levelIdOf } from '@/core/fight/level'
import type { RuleEvent } from '@/core/dice/log'
import { idSchema, storedObject } from '@/core/data/zod'
import { CIRCUMSTANCES } from '@/games/halo/rules/fight/attack/attack'
import { COVERS } from '@/games/halo/rules/play/blow'
import type { Stakes } from '@/games/halo/rules/play/wound'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Sheet } from '@/games/halo/rules/sheet'
import { FIRE_MODES, MISSION_LEVELS, SPEEDS, type MissionLevel } from '@/games/halo/rules/vocabulary'

/** What a figure does in its own turn (I.4.3). `flight` is the attempt to leave a melee (I.4.6). */
export const TURN_ACTIONS = ['halfMove', 'fullMove', 'misc', 'attack', 'prolonged', 'flight'] as const
export type TurnAction = (typeof TURN_ACTIONS)[number]

export const INITIATIVE_RANGE = { min: -999, max: 999 }
const initiative = z.int().min(INITIATIVE_RANGE.min).max(INITIATIVE_RANGE.max)

export const statusSchema = storedObject({
  cover: z.literal(COVERS).default(0),
  aware: z.boolean().default(true),
  /** It loses its turn in the first round. */
  surprised: z.boolean().default(false),
  /** It has left the fight on its feet. */
  withdrawn: z.enum(['surrendered', 'fled']).nullable().default(null),
  /** What the situation adds to its initiative. */
  initiativeModifier: initiative.default(0),
  initiative: initiative.nullable().default(null),
  /** What it has done since its last turn began, in order. */
  actions: z.array(z.enum(TURN_ACTIONS)).default([]),
  /** How fast it has moved since then; null if it has not. */
  speed: z.enum(SPEEDS).nullable().default(null),
  /** This round's reaction is spent. */
  reacted: z.boolean().default(false),
  /** Those spent after it. */
  extraReactions: z.int().min(0).default(0),
  /** The uid of the repeating weapon whose attack action still holds a second single shot (I.5.2). */
  secondShot: idSchema.nullable().default(null),
  /** The uid of the fixed weapon that it has set up. */
  installed: idSchema.nullable().default(null),
  /** In a vehicle, a nameless crew works the wheel and the gun that no figure does (H190). */
  stockCrew: z.boolean().default(true),
  /** Who has grabbed it. */
  heldBy: idSchema.nullable().default(null),
  /** Its last attack. No weapon means unarmed. */
  last: storedObject({
    weaponUid: idSchema.nullable(),
    mode: z.enum(FIRE_MODES).nullable(),
    targetId: idSchema,
    round: z.int().min(0).default(0),
    /** Those that the GM added to what the fight showed. */
    circumstances: z.array(z.enum(CIRCUMSTANCES)).default([]),
  })
    .nullable()
    .default(null),
})

const ids = z.array(idSchema)
export const flowSchema = storedObject({
  /** By initiative, whatever the melees. */
  order: ids.default([]),
  /** Who is engaged with whom, in the order that the GM resolves them. */
  melees: z.array(ids).default([]),
  /** Whose turn it is: one figure, or the minions of one group. */
  current: ids.default([]),
  /** Whose turn has come in this round, the current one included. */
  played: ids.default([]),
  /** The counter-actions that this turn's attacks have opened (I.4.6). */
  counters: z
    .array(storedObject({ defenderId: idSchema, attackerId: idSchema, used: z.boolean() }))
    .default([]),
})

export type Status = z.infer<typeof statusSchema>
export type Flow = z.infer<typeof flowSchema>
export type HaloFighter = Fighter<Sheet, Status>
export type HaloFight = Fight<Sheet, Status, Flow>
export type HaloMove = Move<HaloFight>
export type FightingPlan = FightPlan<HaloFight>

/** A fight once a test has succeeded, with what that did. */
export interface Achieved {
  fight: HaloFight
  events: RuleEvent[]
}

/** What every rule of a fight is given besides the fight. */
export interface Arena extends Omit<Stakes, 'hero'> {
  rules: Rules
}

export const knownLevel = (id?: string): MissionLevel => MISSION_LEVELS.find((it) => it === id) ?? 'normal'

export const levelOf = (fight: Fight, campaign: Organisation): MissionLevel =>
  knownLevel(levelIdOf(fight, campaign))

/** Each melee in turn, then everyone else, all by initiative (I.4.6). */
export function playOrder({ flow: { order, melees } }: HaloFight): string[] {
  if (melees.length === 0) return order
  const engaged = melees.flatMap((melee) => order.filter((id) => melee.includes(id)))
  return [...engaged, ...order.filter((id) => !engaged.includes(id))]
}
