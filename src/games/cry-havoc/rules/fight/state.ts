import * as z from 'zod'
import { MAX_FIGHTERS, type Fight, type Fighter, type FightRules } from '@/core/fight/fight'
import type { Label } from '@/core/i18n/message'
import { idSchema, storedObject } from '@/core/data/zod'
import { isAlive } from '@/games/cry-havoc/rules/figure'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'
import type { Sheet } from '@/games/cry-havoc/rules/sheet'
import { ailmentsOf } from '@/games/cry-havoc/rules/stat-block'
import { words } from './words'

export const MAX_COVER = 3
export const POSTURES = ['standing', 'kneeling', 'prone'] as const
export const NERVES = ['steady', 'panicked', 'routed'] as const
export const CAPTIVITIES = ['free', 'held', 'escaped'] as const
const STANDING_FORMATIONS = ['shieldWall', 'spearWall', 'pikes'] as const
export type StandingFormation = (typeof STANDING_FORMATIONS)[number]
export const PIKE_STATES = ['held', 'dropped', 'destroyed'] as const
/** What an animal does once its master no longer holds it. */
export const CONDUCTS = ['obeys', 'nearest', 'flees', 'enemies', 'avenges', 'dispersed'] as const
export type Conduct = (typeof CONDUCTS)[number]
const OWED_KINDS = ['commanderLost', 'reaction', 'scatter', 'retreat'] as const

const flag = z.boolean().default(false)
const link = idSchema.nullable().default(null)
const ids = z.array(idSchema).max(MAX_FIGHTERS)

export const MAX_STEPS = 99
const direction = z.int().min(0).max(5)
const marchSchema = storedObject({
  /** Movement points. */
  spent: z.int().min(0),
  /** The side by which it left each hex, clockwise from the right. */
  steps: z.array(direction).max(MAX_STEPS),
  /** The hexes that it moved before those steps, on a way that no longer leads to it. */
  earlier: z.int().min(0).optional(),
  /** What an attack has made of the rest of its move. */
  sequel: z.enum(['halts', 'ridesOn']).optional(),
  /** Towards the hex that its attack has cleared. */
  advance: direction.optional(),
})
export type March = z.infer<typeof marchSchema>

const statusSchema = storedObject({
  /** What its ground gives against missiles. */
  cover: z.int().min(0).max(MAX_COVER).default(0),
  posture: z.enum(POSTURES).default('standing'),
  nerve: z.enum(NERVES).default('steady'),
  immobilised: flag,
  /** It has left the table. */
  gone: flag,
  /** Stunned in its own side's turn, whose end then does not count. */
  justStunned: flag,
  /** Who last stunned or killed it. */
  felledBy: link,
  /** Its melee attacks in the turn being played, whoever's that is. */
  blows: z.int().min(0).default(0),
  /** In that same turn, alone or in a volley. */
  hasShot: flag,
  ferocious: flag,
  rallying: flag,
  /** On a map, since its side's turn last opened. */
  march: marchSchema.optional(),

  captivity: z.enum(CAPTIVITIES).default('free'),
  guardIds: ids.default([]),
  /** The rounds that an ally has spent on its bonds. */
  untiedIn: z.array(z.int()).max(99).default([]),

  formation: z.enum(STANDING_FORMATIONS).nullable().default(null),
  /** Shared by the members of one formation. */
  unit: link,
  secondRank: flag,
  /** Set to receive a charge, until the turn ends. */
  braced: flag,
  pike: z.enum(PIKE_STATES).default('held'),

  loaderId: link,
  /** Its crossbow's shots since it last reloaded. */
  shots: z
    .array(z.enum(['offensive', 'defensive']))
    .max(2)
    .default([]),

  masterId: link,
  conduct: z.enum(CONDUCTS).default('obeys'),
  frenzied: flag,
  dive: storedObject({ targetId: idSchema, round: z.int() }).nullable().default(null),
  /** It has dived, and has not come back to its master. */
  away: flag,
  harassing: flag,
  clingsTo: link,
})
export type Status = z.infer<typeof statusSchema>

const owedSchema = storedObject({ kind: z.enum(OWED_KINDS), causeId: idSchema, ids })
/** A test that something has called for, and that nobody has made yet. */
export type Owed = z.infer<typeof owedSchema>

const flowSchema = storedObject({
  /** The sides that have had their turn this round. */
  played: ids.default([]),
  /** Null for the first side that has not played. */
  sideId: link,
  duel: z.tuple([idSchema, idSchema]).nullable().default(null),
  /** Side ids. */
  duelWinners: ids.default([]),
  duelRefusers: ids.default([]),
  owed: z.array(owedSchema).default([]),
})
export type Flow = z.infer<typeof flowSchema>

export type HavocFighter = Fighter<Sheet, Status>
export type HavocFight = Fight<Sheet, Status, Flow>

/** A fight under a campaign's rules. */
export interface Arena {
  fight: HavocFight
  rules: Rules
}

export const isOnTable = ({ sheet, status }: HavocFighter): boolean =>
  isAlive(sheet) && !status.gone && status.conduct !== 'dispersed'
export const isStunned = ({ sheet }: HavocFighter): boolean => sheet.state.stunned > 0
export const isFighting = (figure: HavocFighter): boolean =>
  isOnTable(figure) && figure.status.captivity !== 'held'

/** Able to take an order. */
export const isActive = (figure: HavocFighter): boolean =>
  isFighting(figure) && !isStunned(figure) && figure.status.nerve === 'steady'

export const hasZoneOfControl = (figure: HavocFighter): boolean =>
  isActive(figure) && figure.status.posture !== 'prone' && figure.status.captivity === 'free'

/** Those that are no longer in the fight are passed over. */
export function figuresIn({ fighters }: HavocFight, wanted: readonly (string | null)[]): HavocFighter[] {
  return [...new Set(wanted)]
    .map((id) => fighters.find((it) => it.id === id))
    .filter((it) => it !== undefined)
}

export const idsOf = (figures: readonly HavocFighter[]): string[] => figures.map(({ id }) => id)

export function sidesToPlay({ sides, fighters, flow }: HavocFight): string[] {
  const isPresent = (id: string): boolean => fighters.some(({ sideId }) => sideId === id)
  return sides.map(({ id }) => id).filter((id) => isPresent(id) && !flow.played.includes(id))
}

export function playingSide(fight: HavocFight): string | undefined {
  const { sideId } = fight.flow
  return fight.sides.some(({ id }) => id === sideId) && sideId ? sideId : sidesToPlay(fight)[0]
}

/** The markers that anyone at the table can see beside the counter. */
export function markersOf(figure: HavocFighter): Label[] {
  const { posture, nerve, immobilised, gone, captivity, conduct } = figure.status
  if (!isAlive(figure.sheet)) return []
  return [
    gone && words('mark.gone'),
    posture !== 'standing' && words(`posture.${posture}`),
    nerve !== 'steady' && words(`nerve.${nerve}`),
    immobilised && words('mark.immobilised'),
    captivity !== 'free' && words(`captivity.${captivity}`),
    conduct !== 'obeys' && words(`conduct.${conduct}`),
  ].filter((it) => it !== false)
}

export const fightRules: FightRules<Sheet, Rules, Status, Flow> = {
  statusSchema,
  flowSchema,
  newStatus: () => statusSchema.parse({}),
  newFlow: () => flowSchema.parse({}),
  turnOrder(fight) {
    const of = (sideId?: string): string[] => idsOf(fight.fighters.filter((it) => it.sideId === sideId))
    const current = fight.phase === 'running' ? of(playingSide(fight)) : []
    return { order: fight.sides.flatMap(({ id }) => of(id)), current }
  },
  isFighting,
  condition: (figure) => [...ailmentsOf(figure.sheet), ...markersOf(figure)],
}
