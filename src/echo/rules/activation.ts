import { askedBy, rowFor, type Situation } from './conditions'
import { isPileAction, isReach, type Card, type Deck, type Row } from '@/core/echo/deck'
import { afterAction, afterCycle, discard, newPile, turnOver } from '@/core/echo/pile'
import { waiting } from './queue'
import { remembering, type Activation, type Echo } from '@/core/echo/state'
import { sameData } from '@/core/data/hash'
import { evidenceOf, isHero, type EchoFighter, type Table } from './table'

const NOTHING_HOLDS: Situation = { E: false, C: false, H: false, O: false }

export const underWay = ({ activations }: Echo): Activation | undefined =>
  activations.find(({ done }) => !done)

export const cardOf = ({ deck }: Echo, { card }: Activation): Card => deck.cards[card] as Card

export const rowOf = (echo: Echo, activation: Activation): Row =>
  activation.row ? cardOf(echo, activation)[activation.row] : []

/** What an activation waits for. */
export function stageOf({ command, row }: Activation): 'command' | 'conditions' | 'orders' {
  return row ? 'orders' : command === 'due' ? 'command' : 'conditions'
}

function changed(echo: Echo, changes: Partial<Activation>): Echo {
  return { ...echo, activations: echo.activations.map((it) => (it.done ? it : { ...it, ...changes })) }
}

/** A card that ignores all four conditions has nothing to ask. */
function withoutIdleQuestions(echo: Echo): Echo {
  const open = underWay(echo)
  const isSettled = open && stageOf(open) === 'conditions' && askedBy(cardOf(echo, open)).length === 0
  return isSettled ? changed(echo, { row: 'echo', situation: NOTHING_HOLDS }) : echo
}

/** Draws a figure's card (ECHO 2.3), after finishing any activation under way. */
export function activate(before: Echo, table: Table, figure: EchoFighter): Echo {
  const echo = finish(before, table)
  const top = turnOver(echo.pile, table.seed)
  if (!top) throw new RangeError('A deck has at least one card')
  const activation: Activation = {
    figureId: figure.id,
    card: top.card,
    turn: table.turn,
    command: isHero(echo, figure) ? 'due' : 'none',
    situation: null,
    row: null,
    line: null,
    companionIds: [],
    done: false,
  }
  return withoutIdleQuestions({ ...echo, pile: top.pile, activations: [...echo.activations, activation] })
}

/** ECHO 2.5. */
export function commanded(echo: Echo, passed: boolean): Echo {
  return withoutIdleQuestions(
    changed(echo, passed ? { command: 'passed', row: 'hero' } : { command: 'failed' }),
  )
}

/** ECHO 2.4. The answers to what the card asked are remembered for the figure. */
export function answered(echo: Echo, table: Table, situation: Situation): Echo {
  const open = underWay(echo)
  const figure = table.figures.find(({ id }) => id === open?.figureId)
  if (!open || !figure) return echo
  const card = cardOf(echo, open)
  const asked = askedBy(card)
  const updated = (old: Partial<Situation> = {}, fresh: Partial<Situation>): Partial<Situation> =>
    Object.fromEntries(
      Object.entries({ ...old, ...Object.fromEntries(asked.map((it) => [it, fresh[it]])) }).filter(
        ([, value]) => value !== undefined,
      ),
    )
  const { answers, evidence } = echo.memories[figure.id] ?? {}
  return remembering(changed(echo, { situation, row: rowFor(card, situation) }), figure.id, {
    answers: updated(answers, situation),
    evidence: updated(evidence, evidenceOf(echo, table, figure)),
  })
}

/** Back to the conditions, to correct one. */
export const reopened = (echo: Echo): Echo => changed(echo, { situation: null, row: null, line: null })

export const withLine = (echo: Echo, line: 0 | 1): Echo => changed(echo, { line })

/** Whom a group action can still sweep in: friends who have not acted in this cycle. */
export function recruitable(echo: Echo, table: Table): EchoFighter[] {
  const open = underWay(echo)
  const leader = table.figures.find(({ id }) => id === open?.figureId)
  if (!open || !rowOf(echo, open).some(isReach)) return []
  return waiting(echo, table).filter(({ sideId }) => sideId === leader?.sideId)
}

/** ECHO 5. They count as activated. */
export function joinedBy(echo: Echo, table: Table, ids: readonly string[]): Echo {
  const joining = recruitable(echo, table).flatMap(({ id }) => (ids.includes(id) ? id : []))
  return changed(echo, { companionIds: [...(underWay(echo)?.companionIds ?? []), ...joining] })
}

/** Plays the row's deck actions from left to right, and only then discards the card. */
export function finish(echo: Echo, { seed }: Pick<Table, 'seed'>): Echo {
  const open = underWay(echo)
  if (!open) return echo
  const pile = rowOf(echo, open)
    .filter(isPileAction)
    .reduce((it, action) => afterAction(it, action, seed), echo.pile)
  return { ...changed(echo, { done: true }), pile: discard(pile, open.card) }
}

/** ECHO 2.7. */
export function nextCycle(before: Echo, table: Pick<Table, 'seed'>): Echo {
  const echo = finish(before, table)
  return { ...echo, cycle: echo.cycle + 1, activations: [], pile: afterCycle(echo.pile) }
}

/** Catches up with a game that has moved on: a new turn, a new round, or figures that have left. */
export function inStepWith(before: Echo, table: Table): Echo {
  const open = underWay(before)
  let echo = open && open.turn !== table.turn ? finish(before, table) : before
  if (open && !table.figures.some(({ id }) => id === open.figureId)) echo = finish(echo, table)
  const round = table.round ?? echo.cycle
  if (round > echo.cycle + 1) echo = nextCycle(echo, table)
  return round > echo.cycle ? { ...nextCycle(echo, table), cycle: round } : echo
}

/** Those who have acted in this cycle still have, but their cards went with the old deck. */
export function withDeck(echo: Echo, deck: Deck): Echo {
  const activations = echo.activations
    .filter(({ done, companionIds }) => done || companionIds.length > 0)
    .map((it) => ({ ...it, card: 0, row: null, situation: null, done: true }))
  return { ...echo, deck, activations, pile: { ...newPile(deck.cards.length), turned: echo.pile.turned } }
}

/** Until its first card is drawn, a game follows the edits to its deck. One whose deck is gone keeps its copy. */
export function withLatestDeck(echo: Echo, decks: readonly Deck[]): Echo {
  const versions = decks.filter(({ id }) => id === echo.deck.id)
  const latest = versions.at(-1)
  const isCurrent = echo.pile.turned > 0 || versions.some((it) => sameData(it, echo.deck))
  return latest && !isCurrent ? withDeck(echo, latest) : echo
}
