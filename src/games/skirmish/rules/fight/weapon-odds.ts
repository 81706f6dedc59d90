import { sumBy } from 'es-toolkit/math'
import { facingOff } from '@/core/fight/setup'
import type { WeaponOdds } from '@/core/game/game'
import { msg } from '@/core/i18n/message'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import { vehicleOf, type Sheet } from '@/games/skirmish/rules/sheet'
import { kindOf, setupOf } from './attack'
import { attackOptions, type Odds, type Result } from './odds'
import type { SkirmishFight } from './state'
import { fightRules } from './fight-rules'

const HARMLESS: readonly Result[] = ['miss', 'strays', 'stopped', 'noEffect']
const FELLING: readonly Result[] = ['unconscious', 'dead', 'hull.fire', 'hull.blaze', 'hull.explosion']

const chanceOf = ({ results }: Odds, counts: (result: Result) => boolean): number =>
  Number(sumBy(results, ({ result, chance }) => (counts(result) ? chance : 0)).toFixed(12))

/** Two figures standing in the open with no order, a vehicle showing its front. */
export function weaponOdds(attacker: Sheet, target: Sheet, rules: Rules): WeaponOdds[] {
  const fight = facingOff<SkirmishFight>('skirmish', { attacker, target }, fightRules)
  return attackOptions(fight, 'attacker', 'target', rules).flatMap(({ label, attack, odds }) => {
    const { weapon } = setupOf(fight, attack, rules)
    if (vehicleOf(target) && kindOf(weapon) === 'melee') return []
    return {
      weapon: label,
      hitChance: odds.hitChance,
      woundChance: chanceOf(odds, (it) => !HARMLESS.includes(it)),
      downChance: chanceOf(odds, (it) => FELLING.includes(it)),
      notes: weapon?.entry.blast ? [msg('skirmish.fight.directOnly')] : [],
    }
  })
}
