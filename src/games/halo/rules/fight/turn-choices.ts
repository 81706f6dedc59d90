import type { Step } from '@/core/dice/step'
import { msg, type Label } from '@/core/i18n/message'
import { inUse, stateOf } from '@/games/halo/rules/items'
import { isVehicle } from '@/games/halo/rules/machines'
import { hasStatus } from '@/games/halo/rules/play/conditions'
import { reloadObstacles } from '@/games/halo/rules/play/firing'
import type { Rules } from '@/games/halo/rules/ruleset'
import { act, drawWeapon, installWeapon, joinMelee, reloadWeapon, REMEDIES, shakeOff } from './actions'
import { actionObstacles } from './budget'
import { enemiesOf } from './figures'
import { chanceOfManoeuvre, manoeuvre, manoeuvreObstacles, manoeuvresAgainst } from './manoeuvres'
import { areEngaged, engageObstacles } from './melee'
import type { Arena, HaloFight, HaloFighter, HaloMove } from './state'

/** Something that a figure could do now, besides moving and attacking. */
export interface TurnChoice {
  label: Label
  /** What the history calls it, where the label would not say. */
  title?: Label
  chance?: number
  /** What the rules have against it. The GM may overrule them. */
  obstacles: Label[]
  play(fight: HaloFight): HaloMove | Step<HaloMove>
}

/** What a miscellaneous or a prolonged action could be spent on (I.4.3, H107, H108). */
export function actionChoices(
  fight: HaloFight,
  { id, sheet, status }: HaloFighter,
  action: 'misc' | 'prolonged',
  rules: Rules,
): TurnChoice[] {
  const cost = actionObstacles(fight, id, action, rules)
  const choices: TurnChoice[] = []
  const offer = (label: Label, play: TurnChoice['play'], obstacles: Label[] = []): void =>
    void choices.push({ label, play, obstacles: [...cost, ...obstacles] })

  for (const weapon of inUse(sheet, 'weapon').filter(({ entry }) => entry.category !== 'thrown')) {
    const { uid, entry, place } = weapon
    const named = { weapon: entry.name }
    if (action === 'misc' && entry.feed === 'rounds' && stateOf(sheet, weapon).spent > 0)
      offer(
        msg('halo.tracker.reload', named),
        (it) => reloadWeapon(it, id, weapon),
        reloadObstacles(sheet, weapon),
      )
    if (isVehicle(sheet)) continue
    if (action === 'misc' && place !== 'equipped')
      offer(msg('halo.tracker.draw', named), (it) => drawWeapon(it, id, weapon))
    if (action === 'prolonged' && entry.category === 'fixed' && status.installed !== uid)
      offer(msg('halo.tracker.install', named), (it) => installWeapon(it, id, weapon))
  }
  for (const state of ['prone', 'burning'] as const) {
    if (REMEDIES[state] === action && hasStatus(sheet, state))
      offer(msg(`halo.tracker.remedy.${state}`), (it) => shakeOff(it, id, state))
  }
  const title = msg(`halo.tracker.action.${action}`)
  const label = msg('halo.tracker.somethingElse')
  return [...choices, { label, title, obstacles: cost, play: (it) => act(it, id, action, title) }]
}

/** One for each enemy that is not yet in the figure's melee. */
export function engageChoices(fight: HaloFight, own: HaloFighter, rules: Rules): TurnChoice[] {
  return enemiesOf(fight, own, rules)
    .filter((enemy) => !areEngaged(fight, own.id, enemy.id))
    .map((enemy) => ({
      label: enemy.name || msg('character.unnamed'),
      obstacles: engageObstacles(own, enemy),
      play: (it) => joinMelee(it, own.id, enemy.id),
    }))
}

/** What a figure could try against one opponent of its melee. */
export function manoeuvreChoices(
  fight: HaloFight,
  own: HaloFighter,
  other: HaloFighter,
  arena: Arena,
): TurnChoice[] {
  const obstacles = manoeuvreObstacles(fight, own.id, other.id, arena.rules)
  return [...manoeuvresAgainst(own, other), 'other' as const].map((kind) => ({
    label: msg(`halo.tracker.manoeuvre.${kind}`, { name: other.name }),
    chance: kind === 'other' ? undefined : chanceOfManoeuvre(own, other, kind, arena.rules),
    obstacles,
    play: (it) => manoeuvre(it, own.id, other.id, kind, arena),
  }))
}
