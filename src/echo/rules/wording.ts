import { msg, type Message, type Params } from '@/core/i18n/message'
import { askedBy, mismatches, type Situation } from './conditions'
import type { Action, Card, Condition, RowId } from '@/core/echo/deck'
import type { Unit } from '@/core/echo/state'

/** Without a unit, as on a printed card, it stays in U. */
function lengthOf(units: number, unit?: Unit): Message {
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

/** The end of a sentence that names the row. */
export function whyRow(card: Card, row: RowId, situation: Situation | null): Message {
  if (row === 'hero' || !situation) return msg('echo.why.hero')
  const telling = row === 'echo' ? askedBy(card) : mismatches(card, situation)
  const conditions = telling.map((it) =>
    msg(`echo.state.${it}`, { holds: card.conditions[it] ? 'yes' : 'no' }),
  )
  return msg(`echo.why.${row}`, { conditions, count: conditions.length })
}
