import { impossible, planned, type Plan, type Reported } from '@/core/action/plan'
import type { Echo } from '@/core/echo/state'
import { msg, type Label } from '@/core/i18n/message'
import { activate, answered, commanded, finish, joinedBy, nextCycle, reopened } from './activation'
import { evenChance } from './alone'
import type { Situation } from './conditions'
import { activationOf } from './queue'
import type { EchoFighter, Table } from './table'

export interface EchoMove extends Reported {
  echo: Echo
}
/** A step of ECHO's own. In a fight, `planInFight` makes it one of the fight's. */
export type EchoPlan = Plan<Echo, EchoMove>

export const planStep = (echo: Echo, title: Label, next: () => Echo): EchoPlan =>
  planned<Echo, EchoMove>(echo, title, { play: () => ({ echo: next(), reports: [] }) })

export function planDraw(echo: Echo, table: Table, figure: EchoFighter): EchoPlan {
  const { id, name } = figure
  if (activationOf(echo, id)) return impossible(echo, msg('echo.alreadyActed', { name }))
  return planStep(echo, msg('echo.draw', { name: name.trim() || msg('character.unnamed') }), () =>
    activate(echo, table, figure),
  )
}

/** A command test that the player has made. */
export const planVerdict = (echo: Echo, passed: boolean): EchoPlan =>
  planStep(echo, msg('echo.command'), () => commanded(echo, passed))

export const planEvenChance = (echo: Echo): EchoPlan =>
  planned<Echo, EchoMove>(echo, msg('echo.command'), {
    *play() {
      return { echo: commanded(echo, yield* evenChance()), reports: [] }
    },
  })

export const planAnswer = (echo: Echo, table: Table, situation: Situation): EchoPlan =>
  planStep(echo, msg('echo.ask.confirm'), () => answered(echo, table, situation))

export const planReopen = (echo: Echo): EchoPlan =>
  planStep(echo, msg('echo.ask.again'), () => reopened(echo))

export const planGroup = (echo: Echo, table: Table, ids: readonly string[]): EchoPlan =>
  planStep(echo, msg('echo.log.group'), () => joinedBy(echo, table, ids))

export const planFinish = (echo: Echo, table: Table): EchoPlan =>
  planStep(echo, msg('echo.finish'), () => finish(echo, table))

export const planNextCycle = (echo: Echo, table: Table): EchoPlan =>
  planStep(echo, msg('echo.nextCycle'), () => nextCycle(echo, table))
