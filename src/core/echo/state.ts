import * as z from 'zod'
import { mapValues } from 'es-toolkit/object'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import { idSchema, storedObject } from '@/core/data/zod'
import { CONDITIONS, deckSchema, MAX_CARDS, ROWS, type Deck } from './deck'
import { discard, newPile } from './pile'

export const SCALES = ['cm', 'in', 'm', 'hex'] as const
export const UNIT_RANGE = { min: 0.5, max: 999 }
export const DISTANCE_RANGE = { min: 0, max: 9999 }
const MAX_LISTED = 1000

/** What a figure may be unable to do. `move` covers every movement. */
const ABILITIES = ['move', 'run', 'charge', 'climb', 'melee', 'support', 'ranged'] as const
export type Ability = (typeof ABILITIES)[number]

const count = z.int().min(0)
const card = count.max(MAX_CARDS - 1)
const ids = z.array(idSchema).max(MAX_LISTED)
const someConditions = z.partialRecord(z.enum(CONDITIONS), z.boolean())

const unitSchema = storedObject({
  length: z.number().min(UNIT_RANGE.min).max(UNIT_RANGE.max),
  scale: z.enum(SCALES),
})
/** What the player has chosen for 1 U (ECHO 7.9). */
export type Unit = z.infer<typeof unitSchema>

const memorySchema = storedObject({
  /** In place of what its game says. */
  hero: z.boolean().optional(),
  abilities: z.partialRecord(z.enum(ABILITIES), z.boolean()).optional(),
  /** To the nearest opponent, in the unit's scale. */
  distance: z.number().min(DISTANCE_RANGE.min).max(DISTANCE_RANGE.max).optional(),
  /** Its conditions as last confirmed, and what the fight said of them then. */
  answers: someConditions.optional(),
  evidence: someConditions.optional(),
  /** On a map: how many of its orders ECHO has played, at one point of one round, and whom it has gone for. */
  progress: storedObject({
    at: z.string().max(MAX_NAME_LENGTH),
    count,
    quarryId: idSchema.optional(),
  }).optional(),
})
/** What is kept of one figure. */
export type Memory = z.infer<typeof memorySchema>

const activationSchema = storedObject({
  figureId: idSchema,
  card,
  /** The game's turn in which it began. It is over once that turn is. */
  turn: z.string().max(MAX_NAME_LENGTH),
  /** `none` for a figure that is no hero. */
  command: z.enum(['none', 'due', 'passed', 'failed']),
  /** Null until the conditions are confirmed, and on the hero row. */
  situation: z.record(z.enum(CONDITIONS), z.boolean()).nullable(),
  row: z.enum(ROWS).nullable(),
  /** The line taken in an either-or; null leaves it to the app. */
  line: z.literal([0, 1]).nullable(),
  companionIds: ids,
  done: z.boolean(),
})
export type Activation = z.infer<typeof activationSchema>

const shape = storedObject({
  /** A copy, so that editing a deck never changes a game under way. */
  deck: deckSchema,
  pile: storedObject({
    draw: z.array(card).max(MAX_CARDS),
    discards: z.array(card).max(MAX_CARDS),
    turned: count,
    kept: z.boolean(),
  }),
  unit: unitSchema,
  /** Blank for the nearest opponent (ECHO 7.7). */
  objective: z.string().max(MAX_NAME_LENGTH),
  /** In a fight, the sides that it plays. */
  sideIds: ids,
  cycle: z.int().min(1),
  /** This cycle's, oldest first. Only the last can be under way. */
  activations: z.array(activationSchema).max(MAX_LISTED),
  /** Nearest to the opponents first. Figures that are not listed come after. */
  order: ids,
  memories: z.record(idSchema, memorySchema),
})
/** A game of ECHO, in a fight or alone. */
export type Echo = z.infer<typeof shape>

function checkCards({ deck, pile, activations }: Echo, context: z.RefinementCtx): void {
  const inPlay = activations.filter(({ done }) => !done)
  const cards = [...pile.draw, ...pile.discards, ...inPlay.map((it) => it.card)].sort((a, b) => a - b)
  const isWhole = cards.length === deck.cards.length && cards.every((it, place) => it === place)
  const isOrderly = activations.every(
    (it, place) => it.card < deck.cards.length && (it.done || place === activations.length - 1),
  )
  if (!isWhole || !isOrderly)
    context.addIssue({ code: 'custom', message: 'problem.deck.pile', path: ['pile'] })
}

export const echoSchema: z.ZodType<Echo> = shape.superRefine(checkCards)

export function newEcho(deck: Deck, cycle = 1, unit: Unit = { length: 10, scale: 'cm' }): Echo {
  const pile = newPile(deck.cards.length)
  return { deck, pile, unit, objective: '', sideIds: [], cycle, activations: [], order: [], memories: {} }
}

/** The same settings and figures, before the first card. */
export function restarted(echo: Echo): Echo {
  const memories = mapValues(
    echo.memories,
    ({ answers, evidence, distance, progress, ...lasting }) => lasting,
  )
  const pile = newPile(echo.deck.cards.length)
  return { ...echo, pile, cycle: 1, activations: [], memories }
}

/** With no trace of these figures and sides. */
export function without(echo: Echo, gone: ReadonlySet<string>): Echo {
  const stays = (id: string): boolean => !gone.has(id)
  const forgetful = (memory: Memory): Memory =>
    memory.progress?.quarryId && gone.has(memory.progress.quarryId)
      ? { ...memory, progress: { ...memory.progress, quarryId: undefined } }
      : memory
  const dropped = echo.activations.find(({ figureId, done }) => !done && gone.has(figureId))
  return {
    ...echo,
    pile: dropped ? discard(echo.pile, dropped.card) : echo.pile,
    activations: echo.activations.flatMap((it) => {
      const companionIds = it.companionIds.filter(stays)
      // A game may name a turn after whoever opens it.
      const turn = stays(it.turn) ? it.turn : ([it.figureId, ...companionIds].find(stays) ?? '')
      if (stays(it.figureId)) return { ...it, turn, companionIds }
      // Its companions have had their turn all the same.
      const [figureId, ...others] = companionIds
      return figureId ? { ...it, turn, figureId, companionIds: others, done: true } : []
    }),
    sideIds: echo.sideIds.filter(stays),
    order: echo.order.filter(stays),
    memories: Object.fromEntries(
      Object.entries(echo.memories).flatMap(([id, it]) => (stays(id) ? [[id, forgetful(it)]] : [])),
    ),
  }
}

/** As if they had never played: the cards that they drew for themselves in this cycle are back in the pile. */
export function undrawn(echo: Echo, gone: ReadonlySet<string>): Echo {
  const { pile, ...rest } = without(echo, gone)
  const theirs = echo.activations.filter((it) =>
    [it.figureId, ...it.companionIds].every((id) => gone.has(id)),
  )
  const back = pile.discards.filter((card) => theirs.some((it) => it.card === card))
  return {
    ...rest,
    pile: {
      ...pile,
      draw: back.length > 0 ? [...pile.draw, ...back].sort((a, b) => a - b) : pile.draw,
      discards: pile.discards.filter((card) => !back.includes(card)),
      turned: Math.max(0, pile.turned - theirs.length),
    },
  }
}

export function remembering(echo: Echo, id: string, changes: Memory): Echo {
  return { ...echo, memories: { ...echo.memories, [id]: { ...echo.memories[id], ...changes } } }
}
