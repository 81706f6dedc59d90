// How a side plays without cards. The `simulator.tactic.*` messages say the same in words.
import type { Action } from '@/core/echo/deck'
import type { Fight } from '@/core/fight/fight'
import type { Order } from '@/echo/rules/autoplay/deeds'
import { movesFor } from '@/echo/rules/autoplay/moves'
import type { Outlook } from '@/echo/rules/autoplay/outlook'
import { strikesFor } from '@/echo/rules/autoplay/strikes'
import type { Tactic } from './scenario'

/** Under this chance a shot is not worth standing still for. */
const LONG_SHOT = 0.2

const row = (...actions: Action[]): Order[] =>
  actions.map((action) => ({ action, printed: action, skipped: false }))

function helping<F extends Fight>(outlook: Outlook<F>): Order[] | null {
  const { game, fight, figure } = outlook
  if (game.needsHelp(fight, figure, figure)) return row('support')
  const patient = outlook.comrades().find((it) => game.needsHelp(fight, figure, it.figure))
  if (!patient) return null
  if (strikesFor(outlook, 'support').some(({ target }) => target.id === patient.figure.id))
    return row('support')
  const isNear = patient.gap <= game.reach(fight, figure, 'walk')
  return isNear ? row('regroup', 'support').map((it) => ({ ...it, friendId: patient.figure.id })) : null
}

/** It can be behind cover by the end of one move, with an opponent still in sight. */
function hasCoverNear<F extends Fight>(outlook: Outlook<F>): boolean {
  const move = movesFor(outlook, { towards: 'cover', pace: 'walk', arrives: true }).next()
  return !move.done && !!move.value.end && outlook.spotsFrom(move.value.end)
}

/** A figure's orders for one round, in the icons of an ECHO card. */
export function ordersBy<F extends Fight>(tactic: Tactic, outlook: Outlook<F>): Order[] {
  const { game, fight, figure } = outlook
  if (outlook.inContact().length > 0) return row('melee')
  const help = tactic === 'assault' ? null : helping(outlook)
  if (help) return help
  const canCharge = (outlook.opponents()[0]?.gap ?? Infinity) <= game.reach(fight, figure, 'charge')
  if (game.fightsByHand(fight, figure)) {
    // One who falls short throws whatever it has.
    const throws = game.echoOf(fight).read(figure).abilities.ranged ? row('ranged') : []
    return [...(tactic === 'hold' && !canCharge ? row('takeCover') : row('charge', 'melee')), ...throws]
  }
  if (!outlook.hostile())
    return tactic === 'hold' ? row('takeCover', 'ranged') : row('run', 'contact', 'ranged')
  if (game.chore(fight, figure, 'ranged')) return row('ranged', 'takeCover')
  if (tactic === 'assault') return row('advance', 'ranged')
  const hasShot = strikesFor(outlook, 'ranged').some((it) => it.size > 0 && it.reliability >= LONG_SHOT)
  if (!hasShot && tactic === 'steady') return row('advance', 'ranged')
  return hasCoverNear(outlook) ? row('takeCover', 'ranged') : row('ranged')
}
