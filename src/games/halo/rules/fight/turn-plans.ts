// What a figure can do with its turn, besides attacking.
import { successOdds, planned } from '@/core/action/plan'
import { fighterOf } from '@/core/fight/fighters'
import { msg, type Label } from '@/core/i18n/message'
import { nameOfAction, type LimitedAction } from '@/games/halo/rules/abilities/uses'
import { inUse, stateOf } from '@/games/halo/rules/items'
import { isVehicle } from '@/games/halo/rules/machines'
import { abilityUnmet, useAbility } from '@/games/halo/rules/play/abilities'
import { hasStatus } from '@/games/halo/rules/play/conditions'
import { reloadUnmet } from '@/games/halo/rules/play/firing'
import { chanceOfSuccess } from '@/games/halo/rules/rolls'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Item } from '@/games/halo/rules/sheet'
import type { Speed } from '@/games/halo/rules/vocabulary'
import { act, drawWeapon, installWeapon, joinMelee, reloadWeapon, REMEDIES, shakeOff } from './actions'
import { actionUnmet, attackAction, spend, type Action } from './budget'
import { enemiesOf, whyOut } from './figures'
import { aidUnmet, firstAidCheck, stabilize, treat } from './first-aid'
import { chanceOfManoeuvre, manoeuvre, manoeuvresAgainst, manoeuvreUnmet } from './manoeuvres'
import { contactUnmet } from './map/contact'
import { areEngaged, engageUnmet, isEngaged } from './melee'
import { chanceOfFlight, flee, flightUnmet, move, moveUnmet, reach, type Extent } from './moves'
import type { Arena, FightingPlan, HaloFight, HaloFighter } from './state'
import { awaitsTurn } from './turns'
import { isOnFoot } from './vehicles/crew'

/** Spends an action on something that only the table keeps track of. */
export function planAction(fight: HaloFight, id: string, action: Action, rules: Rules): FightingPlan {
  const title = msg(`halo.tracker.action.${action}`)
  return planned(fight, title, {
    unmet: actionUnmet(fight, id, action, rules),
    play: () => act(fight, id, action, title),
  })
}

/** A limited action, paid for out of the turn. */
export function planAbilityInFight(
  fight: HaloFight,
  fighter: HaloFighter,
  action: LimitedAction,
  arena: Arena,
): FightingPlan {
  const { rules } = arena
  const { id, sheet } = fighter
  const { cost } = action.ability
  const title = nameOfAction(action)
  const out = whyOut(fighter, rules)
  const paid = cost === 'free' ? (out ? [out] : []) : actionUnmet(fight, id, cost, rules)
  return planned(fight, title, {
    unmet: [...paid, ...abilityUnmet(sheet, action, isEngaged(fight, id, rules))],
    play: () =>
      act(fight, id, cost, title, useAbility({ sheet, rules }, action, arena, awaitsTurn(fight, id))),
  })
}

export function planMove(
  fight: HaloFight,
  id: string,
  extent: Extent,
  speed: Speed,
  rules: Rules,
): FightingPlan {
  return planned(fight, msg(`halo.tracker.action.${extent}`), {
    unmet: moveUnmet(fight, id, extent, speed, rules),
    numbers: [reach(fighterOf(fight, id), extent, speed, rules)],
    play: () => move(fight, id, extent, speed, rules),
  })
}

export function planFlight(fight: HaloFight, id: string, rules: Rules): FightingPlan {
  return planned(fight, msg('halo.tracker.flightTest'), {
    unmet: flightUnmet(fight, id, rules),
    odds: successOdds(chanceOfFlight(fight, id, rules)),
    play: () => flee(fight, id, rules),
  })
}

const HANDLINGS = {
  reload: { action: 'misc', rule: reloadWeapon },
  draw: { action: 'misc', rule: drawWeapon },
  install: { action: 'prolonged', rule: installWeapon },
} as const
export type Handling = keyof typeof HANDLINGS

/** Gets a weapon ready (H107). */
export function planHandling(
  fight: HaloFight,
  id: string,
  handling: Handling,
  weapon: Item<'weapon'>,
  rules: Rules,
): FightingPlan {
  const { action, rule } = HANDLINGS[handling]
  const supply = handling === 'reload' ? reloadUnmet(fighterOf(fight, id).sheet, weapon) : []
  return planned(fight, msg(`halo.tracker.${handling}`, { weapon: weapon.entry.name }), {
    unmet: [...actionUnmet(fight, id, action, rules), ...supply],
    play: () => rule(fight, id, weapon),
  })
}

export function handlingsOf({ sheet, status }: HaloFighter, weapon: Item<'weapon'>): Handling[] {
  const { uid, entry, place } = weapon
  const useful = {
    reload: entry.feed === 'rounds' && stateOf(sheet, weapon).spent > 0,
    draw: !isVehicle(sheet) && place !== 'equipped',
    install: !isVehicle(sheet) && entry.category === 'fixed' && status.installed !== uid,
  }
  return (['reload', 'draw', 'install'] as const).filter((it) => useful[it] && entry.category !== 'thrown')
}

export function planRemedy(
  fight: HaloFight,
  id: string,
  state: keyof typeof REMEDIES,
  rules: Rules,
): FightingPlan {
  return planned(fight, msg(`halo.tracker.remedy.${state}`), {
    unmet: actionUnmet(fight, id, REMEDIES[state], rules),
    play: () => shakeOff(fight, id, state),
  })
}

/** What the rules know that a miscellaneous or a prolonged action could be spent on (I.4.3, H107, H108). */
export function actionPlans(
  fight: HaloFight,
  fighter: HaloFighter,
  action: 'misc' | 'prolonged',
  rules: Rules,
): FightingPlan[] {
  const { id, sheet } = fighter
  const handlings = inUse(sheet, 'weapon').flatMap((weapon) =>
    handlingsOf(fighter, weapon)
      .filter((it) => HANDLINGS[it].action === action)
      .map((it) => planHandling(fight, id, it, weapon, rules)),
  )
  const remedies = (['prone', 'burning'] as const)
    .filter((state) => REMEDIES[state] === action && hasStatus(sheet, state))
    .map((state) => planRemedy(fight, id, state, rules))
  return [...handlings, ...remedies]
}

export function planEngagement(
  fight: HaloFight,
  own: HaloFighter,
  enemy: HaloFighter,
  rules: Rules,
): FightingPlan {
  const title: Label = enemy.name.trim() || msg('character.unnamed')
  return planned(fight, title, {
    undoLabel: msg('history.edit', { what: msg('halo.tracker.engages', { name: title }), name: own.name }),
    unmet: [...engageUnmet(own, enemy), ...contactUnmet(fight, own, enemy, rules)],
    play: () => joinMelee(fight, own.id, enemy.id),
  })
}

/** The enemies who are not yet in the figure's melee. */
export const engageable = (fight: HaloFight, own: HaloFighter, rules: Rules): HaloFighter[] =>
  enemiesOf(fight, own, rules).filter(
    (enemy) => isOnFoot(own) && isOnFoot(enemy) && !areEngaged(fight, own.id, enemy.id),
  )

/** What a figure could try against one opponent of its melee. The GM settles the last. */
export function manoeuvrePlans(
  fight: HaloFight,
  own: HaloFighter,
  other: HaloFighter,
  arena: Arena,
): FightingPlan[] {
  const { rules } = arena
  const unmet = actionUnmet(fight, own.id, attackAction(fight, own.id, other.id), rules)
  return [...manoeuvresAgainst(own, other), 'other' as const].map((kind) =>
    planned(fight, msg(`halo.tracker.manoeuvre.${kind}`, { name: other.name }), {
      unmet: [...unmet, ...(kind === 'other' ? [] : manoeuvreUnmet(other, kind, arena))],
      odds: kind === 'other' ? [] : successOdds(chanceOfManoeuvre(own, other, kind, arena)),
      play: () => manoeuvre(fight, own.id, other.id, kind, arena),
    }),
  )
}

/** With a medical item, or else by a test against a difficulty (H109). */
export function planFirstAid(
  fight: HaloFight,
  id: string,
  patientId: string,
  means: Item<'gear'> | number,
  arena: Arena,
): FightingPlan {
  const { rules } = arena
  const item = typeof means === 'number' ? null : means
  const unmet = [
    ...actionUnmet(fight, id, 'prolonged', rules),
    ...aidUnmet(fighterOf(fight, patientId), item, rules),
    ...contactUnmet(fight, fighterOf(fight, id), fighterOf(fight, patientId), rules),
  ]
  const title = msg('halo.tracker.firstAid')
  if (typeof means !== 'number')
    return planned(fight, title, { unmet, play: () => treat(fight, id, patientId, means, rules) })
  const check = firstAidCheck(fighterOf(fight, id), arena)
  return planned(fight, title, {
    unmet: [...unmet, ...check.unmet],
    numbers: [{ ...check, signed: true }],
    odds: successOdds(chanceOfSuccess(check, means)),
    play: () => stabilize(fight, id, patientId, means, arena),
  })
}

/** A defender gives up its counter-action. */
export function planLettingPass(fight: HaloFight, defenderId: string, attackerId: string): FightingPlan {
  return planned(fight, msg('halo.tracker.action.counter'), {
    play: () => ({ fight: spend(fight, defenderId, 'counter', attackerId), reports: [] }),
  })
}
