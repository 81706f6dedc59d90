import { MAX_FIGHTERS } from '@/core/fight/fight'
import { begun, namesTaken } from '@/core/fight/setup'
import { hashOf } from '@/core/data/hash'
import { msg, Refusal, type Label } from '@/core/i18n/message'
import { numbered } from '@/core/i18n/numbering'
import { textIn, type Language } from '@/core/i18n/text'
import { animalFigures } from '@/games/cry-havoc/rules/animals'
import type { State } from '@/games/cry-havoc/rules/sheet'
import { concluded } from './aftermath'
import { dissolve } from './links'
import type { HavocMove } from './plan'
import { MoveBuilder } from './move-builder'
import {
  fightRules,
  figuresIn,
  isOnTable,
  isStunned,
  playingSide,
  sidesToPlay,
  type Arena,
  type HavocFighter,
  type HavocFight,
  type Owed,
  type Status,
} from './state'
import { words } from './words'

/** The masters whose animals have no counter on the table yet. */
export function mastersWaiting({ fighters }: HavocFight): HavocFighter[] {
  return fighters.filter(
    ({ id, sheet }) =>
      sheet.build.animals.length > 0 && !fighters.some(({ status }) => status.masterId === id),
  )
}

/** Gives each master's animals their own counters, after it in the list. */
export function withAnimals(fight: HavocFight, language: Language): HavocFight {
  const kept = mastersWaiting(fight).flatMap((master) =>
    animalFigures(master.sheet).map((it) => ({ ...it, master })),
  )
  const names = numbered(
    kept.map(({ name }) => textIn(name, language)),
    namesTaken(fight),
  )
  const animals = kept.map(({ sheet, master: { id, sideId, hidden, groupId } }, index): HavocFighter => ({
    ...{ id: hashOf([id, fight.steps, index]), name: names[index] ?? '', sideId, hidden, groupId, sheet },
    ...{ characterId: null, portraitId: null, hero: false },
    status: { ...fightRules.newStatus(), masterId: id },
  }))
  const fighters = fight.fighters.flatMap((it) => [
    it,
    ...animals.filter(({ status }) => status.masterId === it.id),
  ])
  const opening = fight.phase === 'prepared' ? fight.opening : [...fight.opening, ...animals]
  if (Math.max(fighters.length, opening.length) > MAX_FIGHTERS)
    throw new Refusal(msg('fight.tooMany', { max: MAX_FIGHTERS }))
  return { ...fight, fighters, opening }
}

export function startFight({ fight, rules }: Arena, language: Language): HavocMove {
  const builder = new MoveBuilder({ fight: begun(withAnimals(fight, language)), rules })
  builder.report(msg('board.started'), [])
  return concluded(builder)
}

function closeTurn(builder: MoveBuilder, figure: HavocFighter): void {
  const { stunned } = figure.sheet.state
  if (figure.status.rallying || figure.status.justStunned)
    builder.mark(figure, { rallying: false, justStunned: false })
  if (!isStunned(figure) || !isOnTable(figure) || figure.status.justStunned) return
  builder.turnCounter(figure, { stunned: stunned - 1 })
  if (stunned === 1) builder.tell(figure, 'comesRound', 'house')
}

function openTurn(builder: MoveBuilder, figure: HavocFighter): void {
  const { posture, loaderId, shots } = figure.status
  const reloads = posture !== 'kneeling' || loaderId !== null
  builder.mark(figure, { ferocious: false, harassing: false, shots: reloads ? [] : shots })
}

function openTurns(builder: MoveBuilder, sideId?: string): void {
  for (const figure of builder.fight.fighters) if (figure.sideId === sideId) openTurn(builder, figure)
}

/** Opens the turn of the next side, in the next round once every side has played. */
export function passTurn(builder: MoveBuilder): void {
  builder.setFlow({ sideId: null })
  if (sidesToPlay(builder.fight).length === 0) {
    builder.fight = { ...builder.fight, round: builder.fight.round + 1 }
    builder.setFlow({ played: [] })
  }
  openTurns(builder, playingSide(builder.fight))
}

export function endTurn(arena: Arena): HavocMove {
  const builder = new MoveBuilder(arena)
  const { sides, fighters, flow } = arena.fight
  const ending = playingSide(arena.fight)
  const title = words('title.turnEnded', { side: sides.find(({ id }) => id === ending)?.name ?? '' })
  const closing = fighters.filter(({ sideId }) => sideId === ending)
  const hidden = closing.filter((it) => it.hidden)
  for (const figure of fighters) if (figure.status.braced) builder.mark(figure, { braced: false })
  builder.report(title, hidden.length === closing.length ? hidden : [])
  for (const figure of closing) if (!figure.hidden) closeTurn(builder, figure)
  // Told apart, or the players would lose the whole entry with it.
  if (hidden.length < closing.length && hidden.some(isStunned)) builder.report(title, hidden)
  for (const figure of hidden) closeTurn(builder, figure)
  builder.setFlow({ played: [...new Set([...flow.played, ...(ending ? [ending] : [])])] })
  passTurn(builder)
  const { fight, reports } = concluded(builder)
  return { fight, reports: reports.map((it) => ({ ...it, round: arena.fight.round })) }
}

/** Gives the turn to a side out of order, as an initiative roll may. */
export function giveTurn(arena: Arena, sideId: string): HavocMove {
  const builder = new MoveBuilder(arena)
  builder.report(
    words('title.turnOf', { side: arena.fight.sides.find(({ id }) => id === sideId)?.name ?? '' }),
    [],
  )
  builder.setFlow({ sideId })
  openTurns(builder, sideId)
  return concluded(builder)
}

/** Passes over a test. A formation that gave ground and makes none is broken. */
export function waive(arena: Arena, owed: Owed): HavocMove {
  const builder = new MoveBuilder(arena)
  const figures = figuresIn(arena.fight, owed.ids)
  builder.report(words('title.waived', { test: words(`order.${owed.kind}`) }), figures)
  builder.setFlow({ owed: arena.fight.flow.owed.filter((it) => it !== owed) })
  if (owed.kind === 'retreat') for (const figure of figures) dissolve(builder, figure)
  return concluded(builder)
}

/** Sets any state by hand. What would follow from a die follows from this too. */
export function setByHand(
  arena: Arena,
  ids: readonly string[],
  title: Label,
  status: Partial<Status>,
  state: Partial<State> = {},
): HavocMove {
  const builder = new MoveBuilder(arena)
  const figures = figuresIn(arena.fight, ids)
  builder.report(title, figures)
  const unguarded = status.captivity && status.captivity !== 'held' ? { guardIds: [], untiedIn: [] } : {}
  for (const figure of figures) {
    builder.mark(figure, { ...status, ...unguarded })
    if (Object.keys(state).length > 0) builder.turnCounter(figure, state)
    builder.tell(figure, 'byHand', 'user')
  }
  return concluded(builder)
}
