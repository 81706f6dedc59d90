import { msg, type Label } from '@/core/i18n/message'
import { outcomes } from '@/core/dice/step'
import type { Arena } from '@/games/halo/rules/fight/state'
import { bodyFactor } from '@/games/halo/rules/play/blow'
import { reduceDamage, soakOf } from '@/games/halo/rules/play/damage'
import { isConscious } from '@/games/halo/rules/play/wound'
import { hitPoints, shieldPoints } from '@/games/halo/rules/pools'
import type { Sheet } from '@/games/halo/rules/sheet'
import type { Attack, Target } from './attack'
import { exchangeOf } from './exchange'
import { lostTo, resolveAttack } from './resolve'

/** Chances are from 0 to 1. Nobody spends a fate point. */
export interface Odds {
  /** An attack test succeeds: either one, for two single shots. */
  hit: number
  /** The target loses PV. */
  wound: number
  /** A target that could fight is left dead, out of action or knocked out. */
  down: number
  /** Mean PV lost, never counting more than the target has. */
  hitPoints: number
  /** Mean PB lost. */
  shieldPoints: number
}

/** Sums of twentieths pick up binary noise far below anything a die can give. */
const tidy = (value: number): number => Math.round(value * 1e12) / 1e12

/** Exact: the resolver is played for every way its dice can fall. */
export function oddsOf(attacker: Sheet, attack: Attack, target: Target, arena: Arena): Odds {
  const { rules } = arena
  const before = { sheet: target.sheet, rules }
  const [fighting, shield] = [isConscious(before), shieldPoints(before).current]
  // What is only imagined must not use up the caller's ids.
  const imagined = { ...arena, newId: () => 'imagined' }
  const sum = { hit: 0, wound: 0, down: 0, hitPoints: 0, shieldPoints: 0 }
  for (const { result, chance } of outcomes(() => resolveAttack(attacker, attack, [target], imagined))) {
    const after = { sheet: result.targets[0] ?? target.sheet, rules }
    const lost = lostTo({ before: target.sheet, after: after.sheet }, arena)
    if (result.strikes.some(({ verdict }) => verdict !== 'miss')) sum.hit += chance
    if (lost > 0) sum.wound += chance
    if (fighting && !isConscious(after)) sum.down += chance
    sum.hitPoints += lost * chance
    sum.shieldPoints += (shield - shieldPoints(after).current) * chance
  }
  return {
    hit: tidy(sum.hit),
    wound: tidy(sum.wound),
    down: tidy(sum.down),
    hitPoints: tidy(sum.hitPoints),
    shieldPoints: tidy(sum.shieldPoints),
  }
}

/** Why an attack whose odds show no wound cannot give one, with the figures. */
export function whyHarmless(attacker: Sheet, attack: Attack, target: Target, { rules }: Arena): Label[] {
  const { sheet } = target
  const defender = { sheet, rules }
  if (hitPoints(defender).current === 0) return [msg('halo.attack.why.down')]
  const { check, defence, blow, hitsFrom } = exchangeOf({ sheet: attacker, rules }, attack, target)
  const reasons: Label[] = []
  if (hitsFrom > 20)
    reasons.push(msg('halo.attack.why.outOfReach', { best: 20 + check.value, armorClass: defence.value }))

  const { factor, cause, guard } = bodyFactor(sheet, blow)
  if (factor === 0 && guard) reasons.push(msg('halo.ability.why.immune', { name: guard.name }))
  else if (factor === 0) {
    reasons.push(msg(cause === 'armored' ? 'halo.attack.why.armored' : 'halo.attack.why.fireproof'))
  } else if (reduceDamage(defender, blow, blow.amount).dealt === 0) {
    const figures = {
      amount: Math.floor(blow.amount * factor),
      soak: soakOf(sheet, blow).value,
    }
    const key = factor < 1 ? 'halo.attack.why.halved' : 'halo.attack.why.soaked'
    reasons.push(blow.amount === 0 ? msg('halo.attack.why.noDamage') : msg(key, figures))
  }
  const { current: points } = shieldPoints(defender)
  return reasons.length > 0 ? reasons : [msg('halo.attack.why.shield', { points })]
}

/** A point of shield is worth half a PV, and ending a figure's fight ten more. */
export function worthOf({ hitPoints: lost, shieldPoints: drained, down }: Odds): number {
  return lost + drained / 2 + down * 10
}
