import { difference, union } from 'es-toolkit/array'
import { fighterOf, fightersOf } from '@/core/fight/fighters'
import { sameData } from '@/core/data/hash'
import { msg, type Label } from '@/core/i18n/message'
import {
  actionUnmet,
  attackAction,
  closeIn,
  weaponUnmet,
  reactionsLeft,
} from '@/games/halo/rules/fight/budget'
import { isFighting, whyOut } from '@/games/halo/rules/fight/figures'
import { areEngaged, isEngaged } from '@/games/halo/rules/fight/melee'
import type { HaloFight, HaloFighter } from '@/games/halo/rules/fight/state'
import type { Cover } from '@/games/halo/rules/play/blow'
import type { Rules } from '@/games/halo/rules/ruleset'
import {
  armsOf,
  attacksWith,
  isBlast,
  isMelee,
  weaponOf,
  type Attack,
  type Circumstance,
  type Target,
} from './attack'
import { attackUnmet } from './exchange'

/** An attack between figures of a fight. Left out, its circumstances are those that the fight shows. */
export interface DeclaredAttack extends Attack {
  attackerId: string
  targetId: string
  /** Whoever else stands in the blast, the attacker included. */
  bystanderIds?: readonly string[]
  /** The GM says that it finds a zone of the target without armour (H26). */
  exposed?: boolean
  /** The target's cover against this attack alone. */
  cover?: Cover | null
}

/** What the turn and the melees say of a shot, without asking the GM (H121). */
function evidentCircumstances(
  fight: HaloFight,
  attackerId: string,
  targetId: string,
  rules: Rules,
): Circumstance[] {
  if (areEngaged(fight, attackerId, targetId)) return []
  const found: Circumstance[] = []
  if (fighterOf(fight, attackerId).status.actions.includes('fullMove')) found.push('moving')
  if (isEngaged(fight, targetId, rules)) found.push('intoMelee')
  else if (fighterOf(fight, targetId).status.actions.includes('fullMove')) found.push('movingTarget')
  return found
}

/** The others end with the round, as everybody moves on. */
const LASTING: readonly Circumstance[] = ['longRange', 'smallTarget', 'largeTarget']

/** Those, and what the GM added to the last attack on the same target. */
export function usualCircumstances(
  fight: HaloFight,
  attackerId: string,
  targetId: string,
  rules: Rules,
): Circumstance[] {
  const { last } = fighterOf(fight, attackerId).status
  const stated =
    last?.targetId === targetId && !areEngaged(fight, attackerId, targetId) ? last.circumstances : []
  const kept = stated.filter((it) => last?.round === fight.round || LASTING.includes(it))
  return union(evidentCircumstances(fight, attackerId, targetId, rules), kept)
}

/** What an order adds to the circumstances that the fight shows. */
export function statedBy(fight: HaloFight, order: DeclaredAttack, rules: Rules): Circumstance[] {
  const {
    attackerId,
    targetId,
    circumstances = usualCircumstances(fight, attackerId, targetId, rules),
  } = order
  return difference(circumstances, evidentCircumstances(fight, attackerId, targetId, rules))
}

/** A figure as it stands against one attacker. */
export function targetIn(fight: HaloFight, attackerId: string, fighter: HaloFighter): Target {
  const {
    id,
    name,
    sheet,
    hero,
    status: { cover, aware },
  } = fighter
  return {
    name,
    sheet,
    hero,
    cover,
    aware,
    canReact: reactionsLeft(fight, fighter) > 0,
    engaged: areEngaged(fight, attackerId, id),
  }
}

/** An order in the resolver's terms, with the figures that its targets stand for. */
export function situationOf(
  fight: HaloFight,
  order: DeclaredAttack,
  rules: Rules,
): { attacker: HaloFighter; attack: Attack; figures: HaloFighter[]; targets: [Target, ...Target[]] } {
  const { attackerId, targetId, bystanderIds = [], exposed } = order
  const attacker = fighterOf(fight, attackerId)
  const caught = isBlast(weaponOf(attacker.sheet, order)) ? [...new Set(bystanderIds)] : []
  const others = caught.filter((id) => id !== targetId)
  const [mark, bystanders] = [fighterOf(fight, targetId), fightersOf(fight, others)]
  const figures = [mark, ...bystanders]
  const targets: [Target, ...Target[]] = [
    { ...targetIn(fight, attackerId, mark), exposed, cover: order.cover ?? mark.status.cover },
    ...bystanders.map((it) => ({
      ...targetIn(fight, attackerId, it),
      bystander: true,
      self: it === attacker,
    })),
  ]
  const circumstances = order.circumstances ?? usualCircumstances(fight, attackerId, targetId, rules)
  return { attacker, attack: { ...order, circumstances }, figures, targets }
}

/** The fight once a blow has brought the two figures together. */
export function approached(fight: HaloFight, order: DeclaredAttack): HaloFight {
  const { sheet } = fighterOf(fight, order.attackerId)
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
  const attacker = fighterOf(start, attackerId)
  const target = fighterOf(start, targetId)
  const weapon = weaponOf(attacker.sheet, order)
  const fight = approached(start, order)
  const out = whyOut(target, rules)
  const looksAway = isEngaged(start, attackerId, rules) && !areEngaged(start, attackerId, targetId)
  const all = [
    ...(isSecondShot(fight, order)
      ? []
      : actionUnmet(fight, attackerId, attackAction(fight, attackerId, targetId), rules)),
    ...(weapon ? weaponUnmet(attacker, weapon) : []),
    ...attackUnmet({ sheet: attacker.sheet, rules }, order),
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
  const lead = fighterOf(fight, order.attackerId)
  const attacksOf = ({ status }: HaloFighter): number => status.actions.filter((it) => it === 'attack').length
  if (attacksOf(mate) >= attacksOf(lead)) return null

  const model = weaponOf(lead.sheet, order)
  const arms = armsOf(mate.sheet)
  const same = arms.filter((it) => it?.entry.id === model?.entry.id)
  const alike = arms.filter((it) => isMelee(it) === isMelee(model) && isBlast(it) === isBlast(model))
  for (const weapon of [...same, ...alike]) {
    const ways = attacksWith(weapon)
    const way = ways.find(({ mode, twice }) => mode === order.mode && !twice === !order.twice) ?? ways[0]
    // Ticked terms are known by their place in one figure's check.
    const copy = { ...order, twice: false, ticked: [], ...way, attackerId: mate.id }
    if (orderUnmet(fight, copy, rules).length === 0) return copy
  }
  return null
}
