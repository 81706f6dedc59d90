import { union } from 'es-toolkit/array'
import { fighterOf, fightersOf } from '@/core/fight/fighters'
import { sameData } from '@/core/data/hash'
import { msg, type Label } from '@/core/i18n/message'
import { placeOf } from '@/core/map/placement'
import type { Point } from '@/core/map/plane'
import {
  actionUnmet,
  attackAction,
  closeIn,
  weaponUnmet,
  reactionsLeft,
} from '@/games/halo/rules/fight/budget'
import { isFighting, whyOut } from '@/games/halo/rules/fight/figures'
import { bystandersOnMap } from '@/games/halo/rules/fight/map/areas'
import { coverFrom, type Covered } from '@/games/halo/rules/fight/map/cover'
import { lineOfFire, positionUnmet } from '@/games/halo/rules/fight/map/line-of-fire'
import { areEngaged, isEngaged } from '@/games/halo/rules/fight/melee'
import type { HaloFight, HaloFighter } from '@/games/halo/rules/fight/state'
import type { Rules } from '@/games/halo/rules/ruleset'
import {
  armsOf,
  attacksWith,
  isBlast,
  isMelee,
  weaponOf,
  type Attack,
  type DeclaredAttack,
  type Target,
} from './attack'
import { evidentCircumstances, evidentTicks, usualCircumstances } from './circumstances'
import { attackUnmet } from './exchange'
import { armed } from '@/games/halo/rules/fight/vehicles/mounted'
import { aboardUnmet, coverAboard, handlingOf, payerOf } from '@/games/halo/rules/fight/vehicles/shelter'

/** On the map, the better of what lies towards the attacker and towards the `burst` of a blast (H176). */
function coverOf(
  fight: HaloFight,
  attackerId: string,
  fighter: HaloFighter,
  rules: Rules,
  burst?: Point,
): Covered {
  const from = fight.map && placeOf(fight, fighterOf(fight, attackerId))
  const direct = from && coverFrom(fight, from, fighter, rules)
  if (!direct) return { cover: fighter.status.cover }
  const beside = burst && coverFrom(fight, burst, fighter, rules)
  return beside && beside.cover > direct.cover ? beside : direct
}

/** A figure as it stands against one attacker. */
export function targetIn(
  fight: HaloFight,
  attackerId: string,
  fighter: HaloFighter,
  rules: Rules,
  burst?: Point,
): Target {
  const { id, name, sheet, hero, status } = fighter
  return {
    ...{ name, sheet, hero },
    ...coverAboard(
      fight,
      attackerId,
      fighter,
      coverOf(fight, attackerId, fighter, rules, burst),
      !!burst,
      rules,
    ),
    aware: status.aware,
    ...handlingOf(fight, fighter, rules),
    canReact: reactionsLeft(fight, fighter) > 0,
    engaged: areEngaged(fight, attackerId, id),
  }
}

/** An order in the resolver's terms. */
export interface Situation {
  attacker: HaloFighter
  attack: Attack
  targets: [Target, ...Target[]]
  /** Those that the targets stand for. */
  figures: HaloFighter[]
  /** Those whom suppressing fire may pin, but cannot hit. */
  suppressed: HaloFighter[]
}

export function situationOf(fight: HaloFight, order: DeclaredAttack, rules: Rules): Situation {
  const { attackerId, targetId, exposed, cover = null } = order
  const attacker = armed(fight, attackerId)
  const mark = targetId === attackerId ? attacker : fighterOf(fight, targetId)
  const line = lineOfFire(fight, order, rules)
  const bursts = isBlast(weaponOf(attacker.sheet, order))
  const nearby = new Set(order.bystanderIds ?? bystandersOnMap(fight, order, rules))
  const others = fightersOf(fight, [...nearby])
    .filter(({ id }) => id !== targetId)
    .map((it) => (it.id === attackerId ? attacker : it))
  const bystanders = bursts ? others : []
  const standing = (it: HaloFighter): Target =>
    targetIn(fight, attackerId, it, rules, bursts ? line?.to : undefined)
  const attack = {
    ...order,
    circumstances: order.circumstances ?? usualCircumstances(fight, order, rules),
    ticked: order.ticked ?? evidentTicks(fight, order, rules),
    reasons: line?.reasons,
  }
  return {
    ...{ attacker, attack, figures: [mark, ...bystanders] },
    targets: [
      {
        ...standing(mark),
        exposed,
        bystander: line?.atGround,
        self: mark === attacker,
        ...(cover !== null && { cover, coverReason: undefined, coverSource: undefined }),
      },
      ...bystanders.map((it) => ({ ...standing(it), bystander: true, self: it === attacker })),
    ],
    suppressed: !bursts && order.mode === 'suppression' ? others.filter((it) => it !== attacker) : [],
  }
}

/** The fight once a blow has brought the two figures together. */
export function approached(fight: HaloFight, order: DeclaredAttack): HaloFight {
  const { sheet } = armed(fight, order.attackerId)
  return isMelee(weaponOf(sheet, order)) ? closeIn(fight, order.attackerId, order.targetId) : fight
}

/** The order is the second single shot of an action already paid for (I.5.2). */
export function isSecondShot(
  fight: HaloFight,
  { attackerId, weaponUid, mode, twice }: DeclaredAttack,
): boolean {
  const { secondShot } = fighterOf(fight, attackerId).status
  const holds = secondShot !== null && secondShot === weaponUid && fight.flow.current.includes(attackerId)
  return holds && mode === 'single' && !twice
}

/** Why the rules forbid an order. */
export function orderUnmet(start: HaloFight, order: DeclaredAttack, rules: Rules): Label[] {
  const { attackerId, targetId } = order
  const [attacker, payerId] = [armed(start, attackerId), payerOf(start, order)]
  const target = fighterOf(start, targetId)
  const weapon = weaponOf(attacker.sheet, order)
  const fight = approached(start, order)
  const out = whyOut(target, rules)
  const looksAway = isEngaged(start, attackerId, rules) && !areEngaged(start, attackerId, targetId)
  const all = [
    ...(isSecondShot(fight, order)
      ? []
      : actionUnmet(fight, payerId, attackAction(fight, payerId, targetId), rules)),
    ...(weapon ? weaponUnmet(attacker, weapon) : []),
    ...attackUnmet({ sheet: attacker.sheet, rules }, order),
    ...positionUnmet(start, order, rules),
    ...aboardUnmet(start, order),
    ...(looksAway ? [msg('halo.attack.obstacle.engaged')] : []),
    ...(out ? [msg('common.labelled', { label: target.name, value: out })] : []),
  ]
  return all.filter((it, index) => all.findIndex((other) => sameData(other, it)) === index)
}

/** The other minions whose turn it is too. */
export function matesOf(fight: HaloFight, attackerId: string, rules: Rules): HaloFighter[] {
  const { groupId } = fighterOf(fight, attackerId)
  if (groupId === null || !fight.flow.current.includes(attackerId)) return []
  return fightersOf(fight, fight.flow.current).filter(
    (it) => it.id !== attackerId && it.groupId === groupId && isFighting(it, rules),
  )
}

/** On the map each minion has its own range, flank and area. What the GM added holds for all. */
function fromOwnPlace(
  fight: HaloFight,
  order: DeclaredAttack,
  lead: HaloFighter,
  rules: Rules,
): DeclaredAttack {
  const circumstances = union(
    evidentCircumstances(fight, order, rules),
    lead.status.last?.circumstances ?? [],
  )
  return { ...order, circumstances, bystanderIds: undefined }
}

/**
 * The same attack by another minion: with the same weapon if it has one, or else with the like that it holds.
 * Null if the rules would forbid it, or if it has already attacked as often as the one it copies (H129).
 */
export function repeatedBy(
  fight: HaloFight,
  order: DeclaredAttack,
  mate: HaloFighter,
  rules: Rules,
): DeclaredAttack | null {
  const lead = armed(fight, order.attackerId)
  const attacksOf = ({ status }: HaloFighter): number => status.actions.filter((it) => it === 'attack').length
  if (attacksOf(mate) >= attacksOf(lead)) return null

  const model = weaponOf(lead.sheet, order)
  const arms = armsOf(armed(fight, mate.id).sheet)
  const same = arms.filter((it) => it?.entry.id === model?.entry.id)
  const alike = arms.filter((it) => isMelee(it) === isMelee(model) && isBlast(it) === isBlast(model))
  for (const weapon of [...same, ...alike]) {
    const ways = attacksWith(weapon)
    const way = ways.find(({ mode, twice }) => mode === order.mode && !twice === !order.twice) ?? ways[0]
    // Ticked terms are known by their place in one figure's check.
    const given = { ...order, twice: false, ticked: undefined, ...way, attackerId: mate.id }
    const isMeasured = [given, order].some((it) => lineOfFire(fight, it, rules))
    const copy = isMeasured ? fromOwnPlace(fight, given, lead, rules) : given
    if (orderUnmet(fight, copy, rules).length === 0) return copy
  }
  return null
}
