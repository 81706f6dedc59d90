import { fighterOf } from '@/core/fight/fighters'
import { msg, type Label } from '@/core/i18n/message'
import { outcomes } from '@/core/dice/step'
import type { Chance } from '@/core/action/plan'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import { kindOf, nameWeapon, problemOf, setupOf, type Attack, type AttackSetup } from './attack'
import { DAMAGE_ROWS } from './charts'
import { isVehicle } from './figures'
import { INJURIES } from './injury'
import { deliver, type Delivery } from './deliver'
import { sighted } from './map/line-of-fire'
import type { SkirmishFight } from './state'
import { nameVehicleResult } from './vehicle-damage'
import type { Carried } from '@/games/skirmish/rules/sheet'

/** From the mildest to the worst. `onPoint` is a shell that lands where it was aimed, at nobody. */
const RESULTS = ['miss', 'strays', 'onPoint', ...INJURIES] as const
const VEHICLE_RESULTS = ['noEffect', 'dented', ...DAMAGE_ROWS.hull, ...DAMAGE_ROWS.turret] as const
export type Result = (typeof RESULTS)[number] | (typeof VEHICLE_RESULTS)[number]

const TONES: Partial<Record<Result, Chance['tone']>> = {
  miss: 'muted',
  strays: 'muted',
  onPoint: 'good',
  stopped: 'shield',
  noEffect: 'shield',
  dented: 'shield',
  unconscious: 'bad',
  dead: 'bad',
  'hull.fire': 'bad',
  'hull.blaze': 'bad',
  'hull.explosion': 'bad',
  'turret.destroyed': 'bad',
}

export interface Odds {
  hitChance: number
  /** Those that can happen. Their chances add up to 1. */
  results: (Chance & { result: Result })[]
}

function resultOf({ hit, deviation, injury, vehicleHit }: Delivery): Result {
  if (!hit) return deviation ? 'strays' : 'miss'
  // The hull table prints the same row twice.
  if (vehicleHit) return vehicleHit.result === 'hull.slowedAgain' ? 'hull.slowed' : vehicleHit.result
  return injury?.result ?? 'onPoint'
}

/** Exact: it plays the attack over every way that its dice can fall. */
export function oddsOf(setup: AttackSetup): Odds {
  const chances = new Map<Result, number>()
  let hitChance = 0
  for (const { result: delivery, chance } of outcomes(() => deliver(setup))) {
    const result = resultOf(delivery)
    chances.set(result, (chances.get(result) ?? 0) + chance)
    if (delivery.hit) hitChance += chance
  }
  // Sums of fractions drift, and a certainty must stay one.
  const exact = (chance = 0): number => Number(chance.toFixed(12))
  const results = [
    ...RESULTS.map((result) => ({ result, label: msg(`skirmish.result.${result}`) })),
    ...VEHICLE_RESULTS.map((result) => ({ result, label: nameVehicleResult(result) })),
  ]
  return {
    hitChance: exact(hitChance),
    results: results
      .filter((it) => chances.has(it.result))
      .map((it) => ({ ...it, chance: exact(chances.get(it.result)), tone: TONES[it.result] ?? 'warn' })),
  }
}

export interface AttackOption {
  label: Label
  attack: Attack
  odds: Odds
}

/** Each way that a figure has of attacking a target as things stand: its weapons, long bursts, and bare hands. */
export function waysToAttack(
  fight: SkirmishFight,
  attackerId: string,
  targetId: string,
  rules: Rules,
  distance = 0,
  wanted: (weapon?: Carried) => boolean = () => true,
): Omit<AttackOption, 'odds'>[] {
  const attacker = fighterOf(fight, attackerId)
  const { weapons } = attacker.sheet
  const barehanded = !isVehicle(attacker) && !weapons.some((it) => kindOf(it) === 'melee')
  return [...weapons, ...(barehanded ? [undefined] : [])].filter(wanted).flatMap((weapon) => {
    const label = nameWeapon(weapon)
    const ids = { attackerId, targetId, weaponUid: weapon?.uid ?? null }
    const { attack } = sighted(fight, ids, rules, { distance: distance || undefined })
    if (weapon?.entry.category !== 'firearm' || weapon.entry.burst === 'none') return [{ label, attack }]
    const burst: Attack = { ...attack, ticks: [...attack.ticks, 'shot.longBurst'] }
    return [
      { label, attack },
      { label: msg('skirmish.fight.inBurst', { weapon: label }), attack: burst },
    ]
  })
}

/** Those that make sense, each with its odds. */
export function attackOptions(
  fight: SkirmishFight,
  attackerId: string,
  targetId: string,
  rules: Rules,
  distance = 0,
): AttackOption[] {
  return waysToAttack(fight, attackerId, targetId, rules, distance).flatMap((option) => {
    const setup = setupOf(fight, option.attack, rules)
    return problemOf(setup) ? [] : { ...option, odds: oddsOf(setup) }
  })
}
