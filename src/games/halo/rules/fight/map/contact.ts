// Who is close enough to whom to strike, to help or to be engaged (I.4.6, H174).
import { areEnemies, fighterOf, fightersOf } from '@/core/fight/fighters'
import { msg, type Label } from '@/core/i18n/message'
import { geometryOf, placeOf } from '@/core/map/placement'
import { distance, toTenth } from '@/core/map/plane'
import { isFighting } from '@/games/halo/rules/fight/figures'
import { disengage, engage, meleeOf } from '@/games/halo/rules/fight/melee'
import type { HaloFight, HaloFighter } from '@/games/halo/rules/fight/state'
import { isVehicle } from '@/games/halo/rules/machines'
import type { Rules } from '@/games/halo/rules/ruleset'
import { BODY_RADIUS, radiusOf } from './sizes'

/** In metres, from centre to centre. */
export const reachBetween = (own: HaloFighter, other: HaloFighter, rules: Rules): number =>
  rules.tables['map.melee'].value + radiusOf(own.sheet) + radiusOf(other.sheet) - 2 * BODY_RADIUS

/** Why one figure cannot touch another. Nothing, unless both are on the map. */
export function contactUnmet(fight: HaloFight, own: HaloFighter, other: HaloFighter, rules: Rules): Label[] {
  const [from, to] = [placeOf(fight, own), placeOf(fight, other)]
  if (!from || !to) return []
  const metres = toTenth(distance(from, to))
  const reach = reachBetween(own, other, rules)
  if (metres > reach) return [msg('halo.map.outOfReach', { metres, reach })]
  return geometryOf(fight)?.wallBetween(from, to) ? [msg('halo.map.wallBetween')] : []
}

/** A hidden figure is one that nobody is aware of. */
const canBeEngaged = (fighter: HaloFighter, rules: Rules): boolean =>
  Boolean(fighter.place) &&
  !fighter.seat &&
  !fighter.hidden &&
  fighter.status.aware &&
  !isVehicle(fighter.sheet) &&
  isFighting(fighter, rules)

/** Engages some figures, or else all, with the enemies that they touch. */
export function engageInContact(fight: HaloFight, rules: Rules, ids?: readonly string[]): HaloFight {
  if (!geometryOf(fight)) return fight
  const able = fight.fighters.filter((it) => canBeEngaged(it, rules))
  let engaged = fight
  for (const own of able.filter(({ id }) => ids?.includes(id) ?? true))
    for (const other of able)
      if (areEnemies(fight, own, other) && contactUnmet(fight, own, other, rules).length === 0)
        engaged = engage(engaged, own.id, other.id)
  return engaged
}

/** A figure that the GM has put elsewhere leaves the melee that it no longer touches, and joins any that it does. */
export function afterPlacing(fight: HaloFight, id: string, rules: Rules): HaloFight {
  const own = fighterOf(fight, id)
  const stillTouches = fightersOf(fight, meleeOf(fight, id) ?? []).some(
    (it) => areEnemies(fight, own, it) && contactUnmet(fight, own, it, rules).length === 0,
  )
  return engageInContact(stillTouches ? fight : disengage(fight, id), rules, [id])
}
