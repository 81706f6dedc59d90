import { isAllowed } from '@/core/action/plan'
import type { CombatAction } from '@/core/echo/deck'
import type { Label } from '@/core/i18n/message'
import type { Strike } from '@/echo/rules/autoplay/game'
import { powerOf, supports } from '@/games/cry-havoc/rules/fight/echo'
import { meleeOf } from '@/games/cry-havoc/rules/fight/engagement'
import type { Harm } from '@/games/cry-havoc/rules/fight/harm'
import { planMeleeOnMap } from '@/games/cry-havoc/rules/fight/map/melee'
import { planOrderOnMap } from '@/games/cry-havoc/rules/fight/map/orders'
import { planShotOnMap } from '@/games/cry-havoc/rules/fight/map/shooting'
import { namesOf, type HavocPlan } from '@/games/cry-havoc/rules/fight/plan'
import { missilesOf, shotOf } from '@/games/cry-havoc/rules/fight/shot'
import {
  idsOf,
  isActive,
  isFighting,
  type Arena,
  type HavocFight,
  type HavocFighter,
} from '@/games/cry-havoc/rules/fight/state'
import { words } from '@/games/cry-havoc/rules/fight/words'
import { missileWeapons } from '@/games/cry-havoc/rules/figure'
import { fieldOf } from '@/games/cry-havoc/rules/fight/map/field'

type HavocStrike = Strike<HavocFight>

function attack(
  arena: Arena,
  label: Label,
  target: HavocFighter,
  planIn: (arena: Arena) => HavocPlan & { harms?: Harm[] },
): HavocStrike[] {
  const plan = planIn(arena)
  if (!plan.harms || !isAllowed(plan)) return []
  const preset = (fight: HavocFight): HavocPlan =>
    fight === arena.fight ? plan : planIn({ ...arena, fight })
  return [{ label, target, preset, ...powerOf(plan.harms) }]
}

/** A rally takes in every shaken friend within the leader's radius. */
function help(arena: Arena, figure: HavocFighter, friends: readonly HavocFighter[]): HavocStrike[] {
  const inNeed = friends.filter(({ status }) => status.nerve !== 'steady' || status.captivity === 'held')
  const options = inNeed.flatMap((target) =>
    supports(arena, figure, target)
      .filter(({ preset }) =>
        isAllowed(planOrderOnMap(arena, preset.order, { actorIds: [figure.id], targetIds: [target.id] })),
      )
      .map((option) => ({ ...option, target })),
  )
  const rallied = options.filter(({ preset }) => preset.order === 'rally').map(({ target }) => target.id)
  return options.map((option) => {
    const { order } = option.preset
    const targetIds = order === 'rally' ? rallied : [option.target.id]
    return {
      ...option,
      targets: targetIds.length,
      preset: (fight) => planOrderOnMap({ ...arena, fight }, order, { actorIds: [figure.id], targetIds }),
    }
  })
}

/** The friends who touch the same target, and have not attacked yet. */
function besides(arena: Arena, figure: HavocFighter, target: HavocFighter): HavocFighter[] {
  const field = fieldOf(arena)
  const struck = field?.placed(target)
  const isFree = (it: HavocFighter): boolean => isActive(it) && it.status.blows === 0 && !it.status.hasShot
  return field && struck ? field.alliesOf(figure).filter((it) => isFree(it) && field.touch(it, struck)) : []
}

/** A figure strikes alone or with those beside its target, with no tactic but the charge that the map finds. */
function blowsAt(arena: Arena, figure: HavocFighter, target: HavocFighter): HavocStrike[] {
  const friends = besides(arena, figure, target)
  const blow = (label: Label, ids: string[]): HavocStrike[] =>
    attack(arena, label, target, (now) => planMeleeOnMap(now, meleeOf([figure.id, ...ids], [target.id])))
  const together =
    friends.length > 0 ? blow(words('map.together', { names: namesOf(friends) }), idsOf(friends)) : []
  return [...blow(words('map.alone'), []), ...together]
}

function hasBlow(arena: Arena, figure: HavocFighter): boolean {
  const field = fieldOf(arena)
  const own = field?.placed(figure)
  if (!field || !own) return false
  return field
    .enemiesOf(figure)
    .some((it) => isFighting(it) && field.touch(own, it) && blowsAt(arena, figure, it).length > 0)
}

export function strikesOf(
  arena: Arena,
  figure: HavocFighter,
  action: CombatAction,
  targets: readonly HavocFighter[],
): HavocStrike[] {
  const { id, status } = figure
  if (action === 'support') return help(arena, figure, targets)
  if (status.blows > 0 || status.hasShot) return []
  if (action === 'melee') return targets.flatMap((target) => blowsAt(arena, figure, target))
  // It has one attack a turn, and keeps it for whoever is upon it.
  if (hasBlow(arena, figure)) return []
  const shots = (missile: Label, weapon: number): HavocStrike[] =>
    targets.flatMap((it) =>
      attack(arena, missile, it, (now) => planShotOnMap(now, shotOf(id, it.id, { weapon }))),
    )
  // A stone comes last among its missiles, and is thrown only if nothing else will do.
  const [missiles, weapons] = [missilesOf(figure), missileWeapons(figure.sheet).length]
  const armed = missiles.slice(0, weapons).flatMap(shots)
  return armed.length > 0 ? armed : missiles.slice(weapons).flatMap((it) => shots(it, weapons))
}
