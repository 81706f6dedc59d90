import { begun, facingOff } from '@/core/fight/setup'
import type { WeaponOdds } from '@/core/game/game'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'
import type { Sheet } from '@/games/cry-havoc/rules/sheet'
import { CASUALTIES, chanceAmong } from './harm'
import { attackOptions } from './options'
import { fightRules, type HavocFight } from './state'

/** Two figures standing in the open: in contact for a blow, at short range for a missile. */
export function weaponOdds(attacker: Sheet, target: Sheet, rules: Rules): WeaponOdds[] {
  const fight = begun(facingOff<HavocFight>('cry-havoc', { attacker, target }, fightRules))
  return attackOptions({ fight, rules }, 'attacker', 'target').map(({ label, harms }) => ({
    weapon: label,
    hitChance: chanceAmong(harms, [...CASUALTIES, 'fallBack', 'prone', 'losePike']),
    woundChance: chanceAmong(harms, ['wound', 'kill']),
    downChance: chanceAmong(harms, ['stun', 'knockOut', 'kill']),
    notes: [],
  }))
}
