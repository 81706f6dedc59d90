// Drawing and reading a card on the map, with no question asked (ECHO 2.3 to 2.6, and 5).
import { planned } from '@/core/action/plan'
import { event } from '@/core/dice/log'
import { CONDITIONS, isEither, type Action } from '@/core/echo/deck'
import type { Activation, Echo } from '@/core/echo/state'
import type { Fight, FightPlan, Move } from '@/core/fight/fight'
import { fightReport, findFighter } from '@/core/fight/fighters'
import { msg, type Label } from '@/core/i18n/message'
import { activate, answered, commanded, reopened, rowOf, underWay, withLine } from '@/echo/rules/activation'
import type { Situation } from '@/echo/rules/conditions'
import { tableOf, withEcho } from '@/echo/rules/in-fight'
import { ordersOf } from '@/echo/rules/orders'
import { activationOf } from '@/echo/rules/queue'
import type { Table } from '@/echo/rules/table'
import { lengthOnMap } from '@/echo/rules/unit'
import { promiseOf } from './deeds'
import type { Autoplay } from './game'
import { Outlook, type Neighbour } from './outlook'
import { readSituation } from './situation'
import { byPower } from './strikes'
import { isPhased, progressOf } from './turns'

/** Of an either-or, the line that leads to the better attack; the upper one if they are even. */
function withBetterLine<F extends Fight>(echo: Echo, table: Table, outlook: Outlook<F>): Echo {
  const open = underWay(echo)
  const figure = table.figures.find(({ id }) => id === open?.figureId)
  if (!open || !figure || !rowOf(echo, open).some(isEither)) return echo
  const [upper = 0, lower = 0] = ([0, 1] as const).map((line) =>
    promiseOf(outlook, ordersOf(echo, table, { ...open, line }, figure), byPower),
  )
  return withLine(echo, lower > upper ? 1 : 0)
}

/** Draws a figure's card unless it has one, tests a hero's command, and settles its row. */
export function planCard<F extends Fight>(fight: F, before: Echo, outlook: Outlook<F>): FightPlan<F> {
  const { game, figure } = outlook
  const title = msg('echo.draw', { name: figure.name.trim() || msg('character.unnamed') })
  return planned<F, Move<F>>(fight, title, {
    *play() {
      const rules = game.echoOf(fight)
      const table = tableOf(fight, rules)
      const own = table.figures.find(({ id }) => id === figure.id)
      let echo = own && !activationOf(before, figure.id) ? activate(before, table, own) : before
      const test = underWay(echo)?.command === 'due' ? yield* rules.command(figure).roll() : null
      if (test) echo = commanded(echo, test.passed)
      const { situation, facts } = readSituation(outlook, echo.unit)
      if (!underWay(echo)?.row) echo = answered(echo, table, situation)
      const settled = withEcho(test?.fight ?? fight, rules, withBetterLine(echo, table, outlook))
      const reasons = CONDITIONS.map((it, at) => event(facts[it], `book:ECHO 1.${at + 1}`))
      // It names places and distances that the players may not have been shown.
      const reasoning = { ...fightReport([figure], msg('echo.log.situation'), reasons), secret: true }
      return { fight: settled.fight, reports: [...(test?.reports ?? []), reasoning, ...settled.reports] }
    },
  })
}

/** The outlook of the figure whose card can still be read another way: nothing has been done on it yet. */
export function correctableOf<F extends Fight>(
  game: Autoplay<F>,
  fight: F,
  activation: Activation,
): Outlook<F> | null {
  const { done, figureId, companionIds } = activation
  const isUntouched = !done && companionIds.length === 0 && !progressOf(game, fight, figureId)
  const figure = isUntouched && !isPhased(game, fight) ? findFighter(fight, figureId) : undefined
  return figure ? Outlook.of(game, fight, figure) : null
}

export type Correction = { situation: Situation } | { line: 0 | 1 }

/** The user's own reading of the card under way: other conditions, or the other line. */
export function planCorrection<F extends Fight>(
  fight: F,
  echo: Echo,
  outlook: Outlook<F>,
  change: Correction,
): FightPlan<F> {
  const rules = outlook.game.echoOf(fight)
  const table = tableOf(fight, rules)
  const title: Label = msg('line' in change ? 'echo.orders.line' : 'echo.ask.again')
  const corrected = (): Echo =>
    'line' in change
      ? withLine(echo, change.line)
      : withBetterLine(answered(reopened(echo), table, change.situation), table, outlook)
  return planned<F, Move<F>>(fight, title, { play: () => withEcho(fight, rules, corrected()) })
}

/** The friends that a group icon reaches, whether or not they can still act (ECHO 5). */
export function withinReach<F extends Fight>(
  outlook: Outlook<F>,
  { unit }: Echo,
  icon: Action,
): Neighbour<F>[] {
  const radius = lengthOnMap(unit, outlook.game.unit) * (icon === 'groupHalf' ? 0.5 : 1)
  return outlook
    .friends()
    .filter((it) => it.figure.sideId === outlook.figure.sideId)
    .filter((it) => (icon === 'groupSight' ? outlook.sees(it) : it.gap <= radius))
}
