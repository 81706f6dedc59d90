import { planned } from '@/core/action/plan'
import { secretOverruling } from '@/core/fight/fighters'
import type { Label } from '@/core/i18n/message'
import { yetToAct } from '@/echo/rules/in-fight'
import { concluded } from './aftermath'
import { havocEcho } from './echo'
import { MoveBuilder } from './move-builder'
import { listed, namesOf, type HavocMove, type HavocPlan } from './plan'
import { isOnTable, isStunned, playingSide, type Arena, type HavocFighter } from './state'
import { passTurn, sideName } from './turns'
import { words } from './words'

function closeTurn(builder: MoveBuilder, figure: HavocFighter): void {
  const { stunned } = figure.sheet.state
  if (figure.status.rallying || figure.status.justStunned)
    builder.mark(figure, { rallying: false, justStunned: false })
  if (!isStunned(figure) || !isOnTable(figure) || figure.status.justStunned) return
  builder.turnCounter(figure, { stunned: stunned - 1 })
  if (stunned === 1) builder.tell(figure, 'comesRound', 'house')
}

function endTurn(arena: Arena, unmet: Label[]): HavocMove {
  const builder = new MoveBuilder(arena)
  const { fighters, flow, round } = arena.fight
  const ending = playingSide(arena.fight)
  const title = words('title.turnEnded', { side: sideName(arena, ending) })
  const closing = fighters.filter(({ sideId }) => sideId === ending)
  const hidden = closing.filter((it) => it.hidden)
  builder.reports.push(...secretOverruling(words('screen.endTurn'), unmet))
  for (const figure of fighters) if (figure.status.braced) builder.mark(figure, { braced: false })
  builder.report(title, hidden.length === closing.length ? hidden : [])
  for (const figure of closing) if (!figure.hidden) closeTurn(builder, figure)
  // Told apart, or the players would lose the whole entry with it.
  if (hidden.length < closing.length && hidden.some(isStunned)) builder.report(title, hidden)
  for (const figure of hidden) closeTurn(builder, figure)
  builder.setFlow({ played: [...new Set([...flow.played, ...(ending ? [ending] : [])])] })
  passTurn(builder)
  const { fight, reports } = concluded(builder)
  return { fight, reports: reports.map((it) => ({ ...it, round })) }
}

export function planEndTurn(arena: Arena): HavocPlan {
  const waiting = namesOf(yetToAct(arena.fight, havocEcho(arena)))
  const count = waiting.length - 2
  const names = count > 1 ? [...waiting.slice(0, 2), words('unmet.others', { count })] : waiting
  const unmet = listed(names.length > 0 && words('unmet.echoWaiting', { names }))
  return planned(arena.fight, words('screen.endTurn'), { unmet, play: () => endTurn(arena, unmet) })
}
