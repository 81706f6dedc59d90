import { sumBy } from 'es-toolkit/math'
import * as z from 'zod'
import { sourceSchema, type Source } from '@/core/explain/source'
import { nameSchema, textSchema, type Text } from '@/core/i18n/text'
import { idSchema } from '@/core/data/zod'

/** Entraide, Couvert, Hostile, Objectif (ECHO 1). */
export const CONDITIONS = ['E', 'C', 'H', 'O'] as const
export type Condition = (typeof CONDITIONS)[number]

/** In the order of ECHO 3.1 to 3.9. */
export const MOVEMENTS = [
  'advance',
  'charge',
  'killHero',
  'takeCover',
  'run',
  'regroup',
  'objective',
  'contact',
  'changeLevel',
] as const
/** ECHO 4.2.1 to 4.2.3. */
export const COMBAT_ACTIONS = ['melee', 'support', 'ranged'] as const
/** ECHO 5.1 to 5.3: half a U, one U, line of sight. */
export const REACHES = ['groupHalf', 'groupUnit', 'groupSight'] as const
/** ECHO 6.1 to 6.3: take the discards back, do not reshuffle, discard the top card. */
export const PILE_ACTIONS = ['recycle', 'keepPile', 'burn'] as const
export const ACTIONS = [...MOVEMENTS, ...COMBAT_ACTIONS, ...REACHES, ...PILE_ACTIONS] as const

export type Movement = (typeof MOVEMENTS)[number]
export type CombatAction = (typeof COMBAT_ACTIONS)[number]
export type PileAction = (typeof PILE_ACTIONS)[number]
export type Action = (typeof ACTIONS)[number]
/** What a figure does itself. */
export type Deed = Movement | CombatAction

/** Two lines of icons, of which the player picks one (ECHO 2.6). */
export interface Either {
  either: [Deed[], Deed[]]
}
export type Row = (Action | Either)[]

export const ROWS = ['echo', 'general', 'hero'] as const
export type RowId = (typeof ROWS)[number]

/** A card's number is its place in its deck. */
export interface Card extends Record<RowId, Row> {
  /** Null for a condition that the card ignores. */
  conditions: Record<Condition, boolean | null>
}

export interface Deck {
  id: string
  name: Text
  source: Source
  /** Authors and licence, shown and printed with the cards. */
  credit: Text
  cards: Card[]
}

export const MAX_DECKS = 50
export const MAX_CARDS = 108
/** What fits across a printed card. An either-or is as wide as its longer line. */
export const MAX_ROW_WIDTH = 5
export const MAX_CREDIT_LENGTH = 500

const among =
  <Some extends Action>(actions: readonly Some[]) =>
  (item: Action | Either): item is Some =>
    actions.includes(item as Some)

export const isCombat = among(COMBAT_ACTIONS)
export const isReach = among(REACHES)
export const isPileAction = among(PILE_ACTIONS)
export const isEither = (item: Action | Either): item is Either => typeof item === 'object'

export function sourceOfAction(action: Action): Source {
  const sections = [
    ['3', MOVEMENTS],
    ['4.2', COMBAT_ACTIONS],
    ['5', REACHES],
    ['6', PILE_ACTIONS],
  ] as [string, readonly Action[]][]
  const [section, actions] = sections.find(([, list]) => list.includes(action)) ?? ['', []]
  return `book:ECHO ${section}.${actions.indexOf(action) + 1}`
}

export const widthOf = (row: Row): number =>
  sumBy(row, (it) => (isEither(it) ? Math.max(...it.either.map(({ length }) => length)) : 1))

function checkRow(row: Row, context: z.RefinementCtx): void {
  const refuse = (message: string, ...path: number[]): void =>
    context.addIssue({ code: 'custom', message, path })
  const group = row.findIndex(isReach)
  const lastGroup = row.findLastIndex(isReach)
  if (row.length === 0) refuse('problem.deck.emptyRow')
  if (widthOf(row) > MAX_ROW_WIDTH) refuse('problem.deck.wideRow')
  if (lastGroup !== group) refuse('problem.deck.twoGroups', lastGroup)
  if (group >= 0 && row.slice(group + 1).every(isPileAction)) refuse('problem.deck.idleGroup', group)
  if (row.filter(isEither).length > 1) refuse('problem.deck.twoChoices', row.findLastIndex(isEither))
}

const line = z.array(z.enum([...MOVEMENTS, ...COMBAT_ACTIONS])).min(1, 'problem.deck.emptyLine')

export const rowSchema: z.ZodType<Row> = z
  .array(z.union([z.enum(ACTIONS), z.strictObject({ either: z.tuple([line, line]) })]))
  .superRefine(checkRow)

// One that is left out is told as missing.
const demand = z
  .boolean({ error: ({ input }) => (input === undefined ? undefined : 'problem.deck.condition') })
  .nullable()

const cardSchema: z.ZodType<Card> = z.strictObject({
  conditions: z.record(z.enum(CONDITIONS), demand),
  echo: rowSchema,
  general: rowSchema,
  hero: rowSchema,
})

export const deckSchema: z.ZodType<Deck> = z.strictObject({
  id: idSchema,
  name: nameSchema(),
  source: sourceSchema,
  credit: textSchema(MAX_CREDIT_LENGTH),
  cards: z.array(cardSchema).min(1).max(MAX_CARDS),
})
