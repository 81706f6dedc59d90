import * as z from 'zod'
import type { Plan } from '@/core/action/plan'
import { echoSchema, type Echo } from '@/core/echo/state'
import { levelIdSchema } from '@/core/campaign/cast'
import { logEntrySchema, type Report } from '@/core/dice/log'
import type { Label } from '@/core/i18n/message'
import { uniqueBy } from '@/core/catalogue/pack'
import type { Ruleset } from '@/core/explain/ruleset'
import { keyedDice, type Dice } from '@/core/dice/step'
import { MAX_NAME_LENGTH, MAX_PROSE_LENGTH, textSchema, type Text } from '@/core/i18n/text'
import { idSchema, storedObject } from '@/core/data/zod'
import { mapInPlaySchema, placeSchema, type MapInPlay, type Place } from '@/core/map/in-play'
import { seatSchema, type Seat } from './seat'

export const MAX_FIGHTERS = 300
export const MAX_SIDES = 20

/** `review` is after the last blow and before its results are accepted. */
const FIGHT_PHASES = ['prepared', 'running', 'review', 'closed'] as const
type FightPhase = (typeof FIGHT_PHASES)[number]

/** Started, and its results not accepted yet. */
export const isUnderWay = (phase: unknown): boolean => phase === 'running' || phase === 'review'

export interface Side {
  id: string
  name: Text
  /** The players' side, or their allies'. */
  friendly: boolean
}

/** One figure on the table. `Status` is what its game tracks for the length of a fight. */
export interface Fighter<Sheet = unknown, Status = unknown> {
  id: string
  sideId: string
  name: string
  /** The character that it is, whose own sheet is the live one; null for a template's copy or a stand-in. */
  characterId: string | null
  portraitId: string | null
  /** A player's character. */
  hero: boolean
  /** Kept from the players' screen. */
  hidden: boolean
  /** Minions that share one are handled together. In a game with bands, it is the figure's squad. */
  groupId: string | null
  /** In a game with bands: it led its squad when it joined. */
  leads?: boolean
  /** Where it stands on the fight's map. Read it with `placeOf`. */
  place?: Place
  /** While it is aboard a vehicle. */
  seat?: Seat
  sheet: Sheet
  status: Status
}

export interface FightEntry extends Report {
  /** The step of the fight that wrote it. */
  step: number
  round: number
  /** Whom it is about, the one who acts first. */
  fighterIds: string[]
  /** For the GM alone. */
  secret: boolean
}

const holdingSchema = storedObject({ fighterId: idSchema, uid: idSchema })
/** Something on a figure's sheet. */
export type Holding = z.infer<typeof holdingSchema>

const reviewSchema = storedObject({
  /** By fighter, the ids of the changes that the GM has unticked. */
  refused: z.record(idSchema, z.array(z.string())),
  /** For each thing that changed hands, where it was and where it went. */
  handovers: z.array(z.array(holdingSchema)),
  /** What the GM typed in place of the award proposed, for all and then by fighter. */
  award: z.int().nullable(),
  awards: z.record(idSchema, z.int()),
})
export type Review = z.infer<typeof reviewSchema>

/** What a fight is in any game. `Flow` is where its game's turn structure stands. */
export interface Fight<Sheet = unknown, Status = unknown, Flow = unknown> {
  game: string
  campaignId: string
  missionId: string | null
  /** One of its game's `missionLevels`, kept from its start. While it is null, the fight has its mission's. */
  level: string | null
  name: Text
  /** Markdown, for the GM alone. */
  notes?: string
  phase: FightPhase
  seed: number
  /** How many steps have been played. With the seed, it decides the next dice. */
  steps: number
  round: number
  sides: Side[]
  fighters: Fighter<Sheet, Status>[]
  /** Each fighter as it joined, for the review and for a replay. */
  opening: Fighter<Sheet, Status>[]
  flow: Flow
  /** Newest first. */
  log: FightEntry[]
  map?: MapInPlay
  /** Once a side has been handed to the ECHO cards. */
  echo?: Echo
  /** Once there is something to keep for it, and until it is accepted. */
  review?: Review
}

/** What a game's rule has to say of a fight. The caller adds the step, and the round unless it is given. */
export type FightReport = Report & { fighterIds?: string[]; secret?: boolean; round?: number }

/** A fight after a rule has run, with what the rule did, oldest first. */
export interface Move<F extends Fight = Fight> {
  fight: F
  reports: FightReport[]
}

export type FightPlan<F extends Fight = Fight> = Plan<F, Move<F>>

/** What the rest of the app needs to know of a game's fights. */
export interface FightRules<
  Sheet = unknown,
  Rules extends Ruleset = Ruleset,
  Status = unknown,
  Flow = unknown,
> {
  statusSchema: z.ZodType<Status>
  flowSchema: z.ZodType<Flow>
  newStatus(): Status
  newFlow(): Flow
  /** Fighter ids in the order of play, and who is playing. */
  turnOrder(fight: Fight<Sheet, Status, Flow>): { order: string[]; current: string[] }
  /** Neither down, nor a prisoner, nor gone. */
  isFighting(fighter: Fighter<Sheet, Status>, rules: Rules): boolean
  /** It only serves others, as a vehicle without a crew does, and so keeps no side in the fight. */
  isInert?(fighter: Fighter<Sheet, Status>): boolean
  /** How a figure looks from across the table: words, and no number. */
  condition(fighter: Fighter<Sheet, Status>, rules: Rules): Label[]
  /** The fight less what still lies face down on the table. */
  withoutFaceDown?(fight: Fight<Sheet, Status, Flow>): Fight<Sheet, Status, Flow>
}

function checkSides(fight: Fight, context: z.RefinementCtx): void {
  const sideIds = new Set(fight.sides.map(({ id }) => id))
  for (const list of ['fighters', 'opening'] as const) {
    fight[list].forEach(({ sideId }, index) => {
      if (!sideIds.has(sideId))
        context.addIssue({ code: 'custom', message: 'fight.unknownSide', path: [list, index, 'sideId'] })
    })
  }
}

export function fightSchema(sheet: z.ZodType, { statusSchema, flowSchema }: FightRules): z.ZodType<Fight> {
  const count = z.int().min(0)
  const fighters = z
    .array(
      storedObject({
        id: idSchema,
        sideId: idSchema,
        name: z.string().max(MAX_NAME_LENGTH),
        characterId: idSchema.nullable(),
        portraitId: idSchema.nullable(),
        hero: z.boolean(),
        hidden: z.boolean(),
        groupId: idSchema.nullable(),
        leads: z.boolean().optional(),
        place: placeSchema.optional(),
        seat: seatSchema.optional(),
        sheet,
        status: statusSchema,
      }),
    )
    .max(MAX_FIGHTERS)
    .superRefine(uniqueBy('id'))
  const { title, roll, events, followUp } = logEntrySchema.shape
  return storedObject({
    game: idSchema,
    campaignId: idSchema,
    missionId: idSchema.nullable(),
    level: levelIdSchema.nullable().default(null),
    name: textSchema(MAX_NAME_LENGTH),
    notes: z.string().max(MAX_PROSE_LENGTH).optional(),
    phase: z.enum(FIGHT_PHASES),
    seed: z.int(),
    steps: count,
    round: count,
    sides: z
      .array(storedObject({ id: idSchema, name: textSchema(MAX_NAME_LENGTH), friendly: z.boolean() }))
      .max(MAX_SIDES)
      .superRefine(uniqueBy('id')),
    fighters,
    opening: fighters,
    flow: flowSchema,
    log: z.array(
      storedObject({
        ...{ title, roll, events, followUp },
        step: count,
        round: count,
        fighterIds: z.array(idSchema),
        secret: z.boolean(),
      }),
    ),
    map: mapInPlaySchema.optional(),
    echo: echoSchema.optional(),
    review: reviewSchema.optional(),
  }).superRefine(checkSides)
}

/** The dice of the next step. Undoing a step and playing it again gives the same ones. */
export function diceFor({ seed, steps }: Pick<Fight, 'seed' | 'steps'>): Dice {
  return keyedDice(seed, steps)
}

export function withFighter<F extends Fight>(
  fight: F,
  id: string,
  changes: Partial<F['fighters'][number]>,
): F {
  return { ...fight, fighters: fight.fighters.map((it) => (it.id === id ? { ...it, ...changes } : it)) }
}

/** Counts a move as a step, and writes its reports in the log. */
export function logged<F extends Fight>({ fight, reports }: Move<F>): F {
  const { round, steps: step } = fight
  const entries = reports.map((report): FightEntry => ({
    ...report,
    fighterIds: report.fighterIds ?? [],
    secret: report.secret ?? false,
    step,
    round: report.round ?? round,
  }))
  return {
    ...fight,
    steps: step + 1,
    log: [...entries.toReversed(), ...fight.log],
  }
}
