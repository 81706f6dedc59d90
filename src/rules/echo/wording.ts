import { msg, type Message, type Params } from '@/rules/core/message'
import type { Action, Condition } from './deck'

export const SCALES = ['cm', 'in'] as const

/** What the player has chosen for 1 U (ECHO 7.9). */
export interface Unit {
  length: number
  scale: (typeof SCALES)[number]
}

/** Without a unit, as on a printed card, it stays in U. */
export function lengthOf(units: number, unit?: Unit): Message {
  return msg(`echo.length.${unit?.scale ?? 'u'}`, { value: units * (unit?.length ?? 1) })
}

const lengthsIn = (unit?: Unit): Params => ({
  half: lengthOf(0.5, unit),
  one: lengthOf(1, unit),
  two: lengthOf(2, unit),
})

export const nameAction = (action: Action): Message => msg(`echo.action.${action}`)

export const describeAction = (action: Action, unit?: Unit): Message =>
  msg(`echo.action.${action}.detail`, lengthsIn(unit))

export const describeCondition = (condition: Condition, unit?: Unit): Message =>
  msg(`echo.condition.${condition}.detail`, lengthsIn(unit))
