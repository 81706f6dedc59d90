import { sumBy } from 'es-toolkit/math'
import { isLeader, isMounted, missileWeapons } from '@/games/cry-havoc/rules/figure'
import { msg } from '@/core/i18n/message'
import { isAllowed } from '@/core/action/plan'
import type { Engagement, GameEcho } from '@/echo/rules/in-fight'
import type { Option } from '@/echo/rules/ranking'
import { commanderOf } from './command'
import { isBird, type MeleeTactic } from './engagement'
import { CASUALTIES, type Harm } from './harm'
import { commandTest, moraleTestOf, passChance } from './morale'
import { attackOptions, type Preset as AttackPreset } from './options'
import { planOrder } from './orders'
import { missilesOf, RANGES } from './shot'
import {
  idsOf,
  isActive,
  isFighting,
  playingSide,
  type Arena,
  type HavocFighter,
  type HavocFight,
} from './state'
import { words } from './words'
import { strength } from './strength'

const SUPPORTS = ['rally', 'untie'] as const
type Support = { order: (typeof SUPPORTS)[number] }
export type Preset = AttackPreset | Support

/** House scale. */
const SEVERITY: Partial<Record<Harm, number>> = { stun: 1, knockOut: 1, wound: 2, kill: 3 }

/** They depend on heights, distances or a path that only the player can see. */
const POSITIONAL: readonly MeleeTactic[] = ['jump', 'passingCharge', 'hamstring', 'polearmReach']

/** An attack in the terms of ECHO 4.1, from what each face of its die does. */
export function powerOf(harms: readonly Harm[]): Omit<Option, 'label' | 'preset'> {
  const effective = harms.filter((it) => it !== 'none')
  return {
    targets: 1,
    size: sumBy(effective, (it) => SEVERITY[it] ?? 0) / Math.max(1, effective.length),
    reliability: effective.length / harms.length,
    effects: [...new Set(effective)]
      .filter((it) => !CASUALTIES.includes(it))
      .map((it) => words(`harm.${it}`)),
  }
}

function attacks(
  arena: Arena,
  figure: HavocFighter,
  target: HavocFighter,
  { action, charging, range = 0 }: Engagement,
): Option<Preset>[] {
  return attackOptions(arena, figure.id, target.id, RANGES[range], charging)
    .filter(({ preset }) =>
      'melee' in preset
        ? action === 'melee' && !POSITIONAL.includes(preset.melee.tactic)
        : action === 'ranged',
    )
    .map(({ label, preset, harms }) => ({ label, preset, ...powerOf(harms) }))
}

export function supports(arena: Arena, figure: HavocFighter, friend: HavocFighter): Option<Support>[] {
  return SUPPORTS.flatMap((order) => {
    if (!isAllowed(planOrder(arena, order, { actorIds: [figure.id], targetIds: [friend.id] }))) return []
    const reliability = order === 'rally' ? passChance(moraleTestOf(arena, figure)) : 1
    return {
      label: words(`order.${order}`),
      targets: 1,
      size: 1,
      reliability,
      effects: [],
      preset: { order },
    }
  })
}

export function havocEcho(arena: Arena): GameEcho<HavocFight, Preset> {
  const { fight } = arena
  const side = playingSide(fight)
  const commanders = fight.sides.map(({ id }) => commanderOf(fight, id)?.id)
  return {
    turn: side ?? '',
    playing: idsOf(fight.fighters.filter(({ sideId }) => sideId === side)),
    sizeLabel: msg('echo.size.cry-havoc'),
    ranges: RANGES.map((it) => words(`range.${it}`)),
    isFighting,
    isHero: ({ id, sheet }) => isLeader(sheet) || commanders.includes(id),
    read: (figure) => ({
      able: isActive(figure) && figure.status.conduct !== 'flees',
      known: { C: figure.status.cover > 0 },
      abilities: {
        move: strength(figure, 'movement', arena.rules).value > 0,
        charge: figure.status.posture === 'standing',
        // The game has one rate of movement.
        run: false,
        climb: !isMounted(figure.sheet) || isBird(figure),
        // A rider picks up no stones.
        ranged: (isMounted(figure.sheet) ? missileWeapons(figure.sheet) : missilesOf(figure)).length > 0,
      },
    }),
    command: (hero) => ({
      label: words('order.morale'),
      chance: passChance(moraleTestOf(arena, hero)),
      roll: () => commandTest(arena, hero),
    }),
    quarryOf: ({ status }) => status.clingsTo ?? status.dive?.targetId,
    options: (figure, target, engagement) =>
      engagement.action === 'support'
        ? supports(arena, figure, target)
        : attacks(arena, figure, target, engagement),
  }
}
