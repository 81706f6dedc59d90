import { msg, type Label } from '@/core/i18n/message'
import type { Step } from '@/core/dice/step'
import {
  act,
  drawWeapon,
  installWeapon,
  joinMelee,
  reloadWeapon,
  REMEDIES,
  shakeOff,
} from '@/games/halo/rules/fight/actions'
import { actionObstacles, type Action } from '@/games/halo/rules/fight/budget'
import { enemiesOf } from '@/games/halo/rules/fight/figures'
import {
  chanceOfManoeuvre,
  manoeuvre,
  manoeuvreObstacles,
  manoeuvresAgainst,
} from '@/games/halo/rules/fight/manoeuvres'
import { areEngaged, engageObstacles } from '@/games/halo/rules/fight/melee'
import type { HaloFighter, HaloMove } from '@/games/halo/rules/fight/state'
import { inUse, stateOf } from '@/games/halo/rules/items'
import { isVehicle } from '@/games/halo/rules/machines'
import { hasStatus } from '@/games/halo/rules/play/conditions'
import { reloadObstacles } from '@/games/halo/rules/play/firing'
import type { Action as MenuItem } from '@/ui/kit/action'
import { dotted, nameOf, percent, say, t } from '@/ui/kit/i18n'
import type { OpenFighter } from './use-fighter'

type Menu = 'misc' | 'prolonged' | 'engage'

/** What a figure could try against one opponent of its melee, each with its chance. */
export function manoeuvresOf(
  { fight, arena, fighter, attempt }: OpenFighter,
  other: HaloFighter,
): MenuItem[] {
  const own = fighter.value
  const { rules } = arena.value
  const obstacles = manoeuvreObstacles(fight.value, own.id, other.id, rules)
  return [...manoeuvresAgainst(own, other), 'other' as const].map((kind) => {
    const label = msg(`halo.tracker.manoeuvre.${kind}`, { name: other.name })
    const chance = kind === 'other' ? [] : [percent(chanceOfManoeuvre(own, other, kind, rules))]
    return {
      label: dotted([label, ...chance]),
      run: () => attempt(label, obstacles, () => manoeuvre(fight.value, own.id, other.id, kind, arena.value)),
    }
  })
}

/** What a figure could do now besides moving and attacking, by menu. */
export function deedsOf({ fight, arena, fighter, attempt }: OpenFighter, menu: Menu): MenuItem[] {
  const { id, sheet, status } = fighter.value
  const { rules } = arena.value
  const item = (label: Label, obstacles: Label[], move: () => HaloMove | Step<HaloMove>): MenuItem => ({
    label: say(label),
    run: () => attempt(label, obstacles, move),
  })
  if (menu === 'engage') {
    return enemiesOf(fight.value, fighter.value, rules)
      .filter((enemy) => !areEngaged(fight.value, id, enemy.id))
      .map((enemy) =>
        item(nameOf(enemy), engageObstacles(fighter.value, enemy), () =>
          joinMelee(fight.value, id, enemy.id),
        ),
      )
  }

  const cost = actionObstacles(fight.value, id, menu satisfies Action, rules)
  const weapons = inUse(sheet, 'weapon').filter(({ entry }) => entry.category !== 'thrown')
  const handling = weapons.flatMap((weapon) => {
    const { uid, entry, place } = weapon
    const named = { weapon: entry.name }
    const mounted = isVehicle(sheet)
    const offered =
      menu === 'misc'
        ? [
            entry.feed === 'rounds' &&
              stateOf(sheet, weapon).spent > 0 &&
              item(msg('halo.tracker.reload', named), [...cost, ...reloadObstacles(sheet, weapon)], () =>
                reloadWeapon(fight.value, id, weapon),
              ),
            place !== 'equipped' &&
              !mounted &&
              item(msg('halo.tracker.draw', named), cost, () => drawWeapon(fight.value, id, weapon)),
          ]
        : [
            entry.category === 'fixed' &&
              status.installed !== uid &&
              !mounted &&
              item(msg('halo.tracker.install', named), cost, () => installWeapon(fight.value, id, weapon)),
          ]
    return offered.filter((it) => it !== false)
  })
  const remedies = (['prone', 'burning'] as const)
    .filter((state) => REMEDIES[state] === menu && hasStatus(sheet, state))
    .map((state) => item(msg(`halo.tracker.remedy.${state}`), cost, () => shakeOff(fight.value, id, state)))
  const title = msg(`halo.tracker.action.${menu}`)
  const other = item(title, cost, () => act(fight.value, id, menu, title))
  return [...handling, ...remedies, { ...other, label: t('halo.tracker.somethingElse') }]
}
