import { sumBy } from 'es-toolkit/math'
import { msg, type Message } from '@/core/i18n/message'
import { rowOf } from './activation'
import {
  isCombat,
  isEither,
  isPileAction,
  isReach,
  type Action,
  type Deed,
  type Movement,
  type Row,
} from '@/core/echo/deck'
import type { Ability, Activation, Echo } from '@/core/echo/state'
import { canDo, friendsOf, type EchoFighter, type Table } from './table'
import { nameAction } from './wording'

/** One action of a row, as this figure carries it out. */
export interface CardOrder {
  action: Action
  /** What the card shows, or what a movement leads to. */
  printed: Action
  skipped: boolean
  /** The movement that led to it. */
  after: Movement | null
  /** It is the melee that ends a charge, and not an advance made in its place. */
  charging: boolean
  /** Why it is not simply what the card shows. */
  note: Message | null
  /** What the player can say that the figure has, or lacks, to change this order. */
  ability: Ability | null
}

/** All that bears on how a figure reads a row. */
interface Bearing {
  can(ability: Ability): boolean
  hasFriend: boolean
  facesHero: boolean
  engaged?: boolean
  /** Blank for the nearest opponent. */
  objective: string
}

function bearingOf(echo: Echo, table: Table, figure: EchoFighter): Bearing {
  return {
    can: (ability) => canDo(echo, figure, ability),
    hasFriend: friendsOf(table, figure).length > 0,
    facesHero: figure.facesHero,
    engaged: figure.engaged,
    objective: echo.objective.trim(),
  }
}

function plain(action: Action, changes: Partial<CardOrder> = {}): CardOrder {
  return {
    action,
    printed: action,
    skipped: false,
    after: null,
    charging: false,
    note: null,
    ability: null,
    ...changes,
  }
}

/** ECHO 4.2: what a figure cannot do is ignored. */
function ifAble(action: Deed, ability: Ability, { can }: Bearing, after: Movement | null = null): CardOrder {
  const skipped = !can(ability)
  return plain(action, { ability, after, skipped, note: skipped ? msg('echo.note.skipped') : null })
}

/** ECHO 3: a movement that it cannot make gives way to the nearest that it can. */
function movementOf(printed: Movement, bearing: Bearing): CardOrder {
  const { can, hasFriend, facesHero, objective } = bearing
  const instead = (action: Movement, note: Message, ability: Ability | null): CardOrder =>
    plain(action, { printed, note, ability })
  const name = nameAction(printed)
  if (!can('move')) return ifAble(printed, 'move', bearing)
  switch (printed) {
    case 'charge':
    case 'killHero': {
      const quarry = printed === 'killHero' && facesHero ? 'hero' : 'other'
      if (!can('charge'))
        return instead(
          can('run') ? 'run' : 'advance',
          msg('echo.note.intoContact', { name, quarry }),
          'charge',
        )
      return printed === 'killHero' && !facesHero
        ? instead('charge', msg('echo.note.noHero', { name }), 'charge')
        : plain(printed, { ability: 'charge' })
    }
    case 'run':
      return can('run')
        ? plain(printed, { ability: 'run' })
        : instead('advance', msg('echo.note.instead', { name }), 'run')
    case 'regroup':
      return hasFriend
        ? plain(printed, { ability: 'move' })
        : instead('advance', msg('echo.note.noFriend', { name }), null)
    case 'objective': {
      const note = objective ? msg('echo.note.objective', { objective }) : msg('echo.note.nearestOpponent')
      return plain(printed, { note, ability: 'move' })
    }
    case 'changeLevel':
      return ifAble(printed, 'climb', bearing)
    default:
      return plain(printed, { ability: 'move' })
  }
}

/** ECHO 3.2, 3.3 and 3.6. */
const LEADS_TO: Partial<Record<Action, 'melee' | 'support'>> = {
  charge: 'melee',
  killHero: 'melee',
  regroup: 'support',
}

/** A combat action that a movement leads to is played once, even if the card shows it next. @internal */
export function ordersFor(actions: readonly Action[], bearing: Bearing): CardOrder[] {
  return actions.flatMap((action, place): CardOrder[] => {
    if (isReach(action) || isPileAction(action)) return [plain(action)]
    const previous = actions[place - 1]
    if (isCombat(action))
      return previous && LEADS_TO[previous] === action ? [] : [ifAble(action, action, bearing)]
    const sequel = LEADS_TO[action]
    const follows = sequel && (sequel === 'melee' || bearing.hasFriend)
    const movement = movementOf(action, bearing)
    const charging = !movement.skipped && LEADS_TO[movement.action] === 'melee'
    return follows ? [movement, { ...ifAble(sequel, sequel, bearing, action), charging }] : [movement]
  })
}

/** A blow or a helping hand needs contact, which is unlikely unless a movement has led to it. */
function promiseOf({ action, skipped, after }: CardOrder, { engaged }: Bearing): number {
  if (skipped) return 0
  return !after && (action === 'support' || (action === 'melee' && !engaged)) ? 0.4 : 1
}

/**
 * Of an either-or, the line of which the figure is likely to do most; the upper one if they are even.
 * @internal
 */
export function likelierLine(row: Row, bearing: Bearing): 0 | 1 {
  const [upper = 0, lower = 0] = (row.find(isEither)?.either ?? []).map((line) => {
    const orders = ordersFor(line, bearing)
    return sumBy(orders, (it) => promiseOf(it, bearing)) / orders.length
  })
  return lower > upper ? 1 : 0
}

/** A row from left to right, with one line of its either-or (ECHO 2.6). */
export const actionsOn = (row: Row, line: 0 | 1): Action[] =>
  row.flatMap((it): Action[] => (isEither(it) ? it.either[line] : [it]))

/** @internal */
export const readRow = (row: Row, line: 0 | 1, bearing: Bearing): CardOrder[] =>
  ordersFor(actionsOn(row, line), bearing)

/** Companions do only what follows the group's icon (ECHO 5). @internal */
export function companionsPart(row: Row): Row {
  return row.slice(row.findIndex(isReach) + 1).filter((it) => !isPileAction(it))
}

export function lineOf(echo: Echo, table: Table, activation: Activation): 0 | 1 {
  const leader = table.figures.find(({ id }) => id === activation.figureId)
  return (
    activation.line ?? (leader ? likelierLine(rowOf(echo, activation), bearingOf(echo, table, leader)) : 0)
  )
}

/** An either-or left to the app keeps its line from now on, whatever becomes of the figure. */
export function withLinesKept(echo: Echo, table: Table, which: (it: Activation) => boolean): Echo {
  const activations = echo.activations.map((it) =>
    it.line === null && which(it) && rowOf(echo, it).some(isEither)
      ? { ...it, line: lineOf(echo, table, it) }
      : it,
  )
  return { ...echo, activations }
}

/** What one figure does in an activation: its own, or one that swept it in. */
export function ordersOf(echo: Echo, table: Table, activation: Activation, figure: EchoFighter): CardOrder[] {
  const row = rowOf(echo, activation)
  const line = lineOf(echo, table, activation)
  return readRow(
    figure.id === activation.figureId ? row : companionsPart(row),
    line,
    bearingOf(echo, table, figure),
  )
}
