import { planned } from '@/core/action/plan'
import { fightReport } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import { turnedTo, withMapInPlay } from '@/core/map/placement'
import type { Point } from '@/core/map/plane'
import { weaponOf, type Attack } from '@/games/halo/rules/fight/attack/attack'
import { attackUnmet } from '@/games/halo/rules/fight/attack/exchange'
import { actionUnmet, attackAction, spend, weaponUnmet } from '@/games/halo/rules/fight/budget'
import type { FightingPlan, HaloFight, HaloFighter, HaloMove } from '@/games/halo/rules/fight/state'
import { spendShot } from '@/games/halo/rules/play/firing'
import type { Rules } from '@/games/halo/rules/ruleset'
import { aimUnmet, turnsToAim } from './line-of-fire'
import { withArmedSheet } from '@/games/halo/rules/fight/vehicles/mounted'

/** A blast aimed where nobody stands. It takes the action and the grenade, and no die (H176). */
export function planEmptyBlast(
  fight: HaloFight,
  attacker: HaloFighter,
  way: Attack,
  point: Point,
  rules: Rules,
): FightingPlan | null {
  const { id, sheet } = attacker
  const weapon = weaponOf(sheet, way)
  if (!weapon) return null
  const action = attackAction(fight, id, id)
  const title = msg('halo.map.emptyBlast', { weapon: weapon.entry.name })
  const play = (): HaloMove => {
    const cost = spendShot(sheet, weapon, way.mode)
    const paid = withArmedSheet(spend(fight, id, action), id, cost.sheet)
    const turned = turnsToAim(attacker) ? turnedTo(paid, id, point) : paid
    return {
      fight: withMapInPlay(turned, {
        blast: { ...point, radius: weapon.entry.blastRadius, fighterIds: [id] },
      }),
      reports: [fightReport([attacker], title, cost.events)],
    }
  }
  const unmet = [
    ...actionUnmet(fight, id, action, rules),
    ...weaponUnmet(attacker, weapon),
    ...attackUnmet({ sheet, rules }, way),
    ...aimUnmet(fight, attacker, way, point),
  ]
  return planned(fight, title, { unmet, play })
}
