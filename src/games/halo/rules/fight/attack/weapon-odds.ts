import type { WeaponOdds } from '@/core/game/game'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import type { Arena } from '@/games/halo/rules/fight/state'
import { itemsOfKind } from '@/games/halo/rules/items'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Sheet } from '@/games/halo/rules/sheet'
import { attacksWith, inTheOpen } from './attack'
import { attackUnmet } from './exchange'
import { oddsOf, whyHarmless } from './odds'

/** One plain attack with each weapon, on an aware target in the open. */
export function weaponOdds(
  attacker: Sheet,
  sheet: Sheet,
  rules: Rules,
  catalogue: HaloCatalogue,
): WeaponOdds[] {
  // The level tells dead from out of action, which the odds count alike.
  const arena: Arena = { rules, catalogue, level: 'normal', newId: () => 'imagined' }
  const target = inTheOpen(sheet)
  return itemsOfKind(attacker, 'weapon').map((weapon) => {
    const [attack] = attacksWith(weapon)
    const odds = oddsOf(attacker, attack, target, arena)
    return {
      weapon: weapon.entry.name,
      hitChance: odds.hit,
      woundChance: odds.wound,
      downChance: odds.down,
      expectedHpLoss: odds.hitPoints,
      expectedShieldLoss: odds.shieldPoints,
      notes: [
        ...(odds.wound > 0 ? [] : whyHarmless(attacker, attack, target, arena)),
        ...attackUnmet({ sheet: attacker, rules }, attack),
      ],
    }
  })
}
