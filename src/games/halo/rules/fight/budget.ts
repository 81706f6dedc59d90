import { fighterOf, withFlow, withStatus } from '@/core/fight/fighters'
import { msg, type Label } from '@/core/i18n/message'
import { extraOf } from '@/games/halo/rules/abilities/held'
import { actionsLost } from '@/games/halo/rules/handicaps'
import { isVehicle } from '@/games/halo/rules/machines'
import { hasTrait } from '@/games/halo/rules/modifiers'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Item } from '@/games/halo/rules/sheet'
import { whyOut } from './figures'
import { engage, isEngaged, meleeOf, openCounter } from './melee'
import type { HaloFight, HaloFighter, TurnAction } from './state'
import { isOnFoot, takesTurns } from './vehicles/crew'
import { isMounted } from './vehicles/mounted'

/** The last two are played in somebody else's turn. */
export type Action = TurnAction | 'reaction' | 'counter'

const ACTIONS_PER_TURN = 3
const ATTACKS_PER_TURN = 2

/** All that decides what a turn still allows. */
export interface Turn {
  done: readonly TurnAction[]
  engaged: boolean
  /** Actions that wounds take away. */
  lost: number
  /** Those that abilities add. Each may be an attack (H153). */
  extra?: number
}

type Breach =
  | 'notEngaged'
  | 'flightComesFirst'
  | 'brokeAway'
  | 'engaged'
  | 'oneMove'
  | 'moveAfterProlonged'
  | 'halfMoveOnly'
  | 'moveEndedTurn'
  | 'oneProlonged'
  | 'prolongedOnTheMove'
  | 'moveTraded'
  | 'noAttackLeft'
  | 'noActionLeft'
  | 'actionLost'
  | 'noCounter'
  | 'reacted'
  | 'notItsTurn'

export const isMove = (action?: TurnAction): boolean => action === 'halfMove' || action === 'fullMove'

/**
 * A turn holds a move, a miscellaneous action and an attack. The move can become an attack, and either can
 * become a miscellaneous action (I.4.3). In melee the second attack is free. Nobody declares a trade: an action
 * is allowed if some trade pays for it (H104).
 */
function breach({ done, engaged, lost, extra = 0 }: Turn, action: TurnAction): Breach | null {
  if (action === 'flight') {
    if (!engaged) return 'notEngaged'
    return done.length > 0 ? 'flightComesFirst' : null
  }
  if (done[0] === 'flight' && done[1] === 'fullMove') return 'brokeAway'
  const before = done.filter((it) => it !== 'flight')
  const moveAt = before.findIndex(isMove)
  if (isMove(action)) {
    if (engaged) return 'engaged'
    if (moveAt >= 0) return 'oneMove'
    if (before.includes('prolonged')) return 'moveAfterProlonged'
    if (action === 'fullMove' && before.length > 0) return 'halfMoveOnly'
  } else if (moveAt > 0 && !engaged) return 'moveEndedTurn'
  if (action === 'prolonged') {
    if (before.includes('prolonged')) return 'oneProlonged'
    if (before.includes('fullMove')) return 'prolongedOnTheMove'
  }
  // The move that led into a melee takes nothing from the attacks made there.
  const counted = [...before, action].filter((it) => !(engaged && isMove(it)))
  if (counted.filter((it) => it !== 'misc').length > ATTACKS_PER_TURN + extra)
    return isMove(action) ? 'moveTraded' : 'noAttackLeft'
  if (counted.length > ACTIONS_PER_TURN + extra) return 'noActionLeft'
  return counted.length > ACTIONS_PER_TURN + extra - lost ? 'actionLost' : null
}

export function turnOf(fight: HaloFight, id: string, rules: Rules): Turn {
  const { status, sheet } = fighterOf(fight, id)
  const engaged = isEngaged(fight, id, rules)
  return { done: status.actions, engaged, lost: actionsLost(sheet), extra: extraOf(sheet, 'action', engaged) }
}

export function reactionsLeft(fight: HaloFight, { id, sheet, status }: HaloFighter): number {
  const spent = Number(status.reacted) + status.extraReactions
  return Math.max(0, 1 + extraOf(sheet, 'reaction', meleeOf(fight, id) !== undefined) - spent)
}

/** How many more of one action a turn allows, if all that is left goes to it. */
export function timesLeft(turn: Turn, action: TurnAction): number {
  return breach(turn, action) ? 0 : 1 + timesLeft({ ...turn, done: [...turn.done, action] }, action)
}

const counterAt = ({ flow }: HaloFight, id: string, attackerId?: string): number =>
  flow.counters.findIndex(
    (it) => it.defenderId === id && !it.used && it.attackerId === (attackerId ?? it.attackerId),
  )

function ruleBroken(fight: HaloFight, fighter: HaloFighter, action: Action, rules: Rules): Breach | null {
  const { id } = fighter
  const isCurrent = fight.flow.current.includes(id)
  if (action === 'counter') return counterAt(fight, id) < 0 ? 'noCounter' : null
  if (action === 'reaction') return reactionsLeft(fight, fighter) === 0 ? 'reacted' : null
  return isCurrent ? breach(turnOf(fight, id, rules), action) : 'notItsTurn'
}

/** Why the rules forbid an action now. */
export function actionUnmet(fight: HaloFight, id: string, action: Action, rules: Rules): Label[] {
  const fighter = fighterOf(fight, id)
  const out = whyOut(fighter, rules)
  if (out) return [out]
  if (!takesTurns(fight, fighter)) return [msg('halo.vehicle.noCrew')]
  const broken = ruleBroken(fight, fighter, action, rules)
  return broken ? [msg(`halo.tracker.obstacle.${broken}`)] : []
}

/** `againstId` says which counter-action, when several minions have struck the same defender. */
export function spend(fight: HaloFight, id: string, action: Action, againstId?: string): HaloFight {
  const { reacted, extraReactions } = fighterOf(fight, id).status
  if (action === 'reaction')
    return withStatus(fight, id, reacted ? { extraReactions: extraReactions + 1 } : { reacted: true })
  if (action !== 'counter')
    return withStatus(fight, id, {
      actions: [...fighterOf(fight, id).status.actions, action],
      secondShot: null,
    })
  const spent = counterAt(fight, id, againstId)
  const counters = fight.flow.counters.map((it, index) => (index === spent ? { ...it, used: true } : it))
  return withFlow(fight, { counters })
}

/** What an attack would cost now: outside its own turn, a figure has a counter-action or its reaction. */
export function attackAction(fight: HaloFight, id: string, targetId: string): Action {
  if (fight.flow.current.includes(id)) return 'attack'
  return counterAt(fight, id, targetId) >= 0 ? 'counter' : 'reaction'
}

/** A blow engages two figures who are aware of each other (I.4.6). Call it before asking what the attack costs. */
export function closeIn(fight: HaloFight, id: string, targetId: string): HaloFight {
  const pair = [fighterOf(fight, id), fighterOf(fight, targetId)]
  return pair.every((it) => it.status.aware && isOnFoot(it)) ? engage(fight, id, targetId) : fight
}

/** Pays for an attack. Within a melee, it gives the defender its counter-action. */
export function spendAttack(fight: HaloFight, id: string, targetId: string): HaloFight {
  return openCounter(spend(fight, id, attackAction(fight, id, targetId), targetId), id, targetId)
}

/** Why a figure cannot use a weapon as it stands: it is not in hand, or not set up (I.5.1, H107). */
export function weaponUnmet({ sheet, status }: HaloFighter, weapon: Item<'weapon'>): Label[] {
  const { uid, entry, place } = weapon
  if (isVehicle(sheet) || isMounted(weapon) || entry.category === 'thrown') return []
  if (place !== 'equipped') return [msg('halo.tracker.obstacle.notInHand')]
  if (entry.category !== 'fixed' || status.installed === uid) return []
  if (!hasTrait(sheet, 'colossus')) return [msg('halo.tracker.obstacle.notInstalled')]
  return status.speed === null || status.speed === 'slow'
    ? []
    : [msg('halo.tracker.obstacle.colossusTooFast')]
}
