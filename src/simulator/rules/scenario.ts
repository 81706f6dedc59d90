import { SEED_RANGE, USUAL_RUNS } from '@/core/dice/statistics'
import type { Deck } from '@/core/echo/deck'
import type { Unit } from '@/core/echo/state'
import type { Fight } from '@/core/fight/fight'
import type { BattleMap } from '@/core/map/map'
import { geometryOf, newMapInPlay, onAnotherMap, withoutGeometry } from '@/core/map/placement'
import { sidesPlayed } from '@/echo/rules/sides'
import type { GameSimulator } from './game'

/** The fight's own map, a bare table, or no distances at all. */
export type Ground = 'map' | 'table' | 'none'

export const TACTICS = ['steady', 'assault', 'hold'] as const
export type Tactic = (typeof TACTICS)[number]

/** How a side is played. */
export type Play = Tactic | Deck

/** All that a simulation depends on. It is plain data, which can be sent to a worker. */
export interface Scenario<F extends Fight = Fight, Setting = unknown> {
  fight: F
  setting: Setting
  seed: number
  ground: Ground
  /** Null with no ground. */
  map: BattleMap | null
  /** By side. */
  plays: Record<string, Play>
  /** ECHO's U, if the fight has one. */
  unit?: Unit
}

export interface Wishes {
  seed?: number
  ground?: Ground
  plays?: Record<string, Play>
}

/** A fight on a ground takes hundreds of times longer than one without. */
export const usualRuns = (ground: Ground): number => (ground === 'none' ? USUAL_RUNS : 200)

/** The usual one first. */
export function groundsFor<F extends Fight, Setting>(
  simulator: GameSimulator<F, Setting>,
  fight: F,
  setting: Setting,
): [Ground, ...Ground[]] {
  const others: [Ground, ...Ground[]] = simulator.groundless ? ['none', 'table'] : ['table']
  return simulator.autoplay(setting).suits(fight) ? ['map', ...others] : others
}

const bareTable = ({ game, campaignId }: Fight, { blank }: GameSimulator['maps']): BattleMap => ({
  ...{ game, campaignId, name: '', pictureId: null, features: [] },
  ...blank,
})

/** Leaves out what has no bearing on the outcome. A fight that is over is played as it began. */
export function scenarioOf<F extends Fight, Setting>(
  simulator: GameSimulator<F, Setting>,
  whole: F,
  setting: Setting,
  { seed = whole.seed & SEED_RANGE.max, ...wishes }: Wishes = {},
): Scenario<F, Setting> {
  const grounds = groundsFor(simulator, whole, setting)
  const ground = grounds.find((it) => it === wishes.ground) ?? grounds[0]
  const isOver = whole.phase === 'review' || whole.phase === 'closed'
  const again = isOver && { phase: 'prepared', fighters: whole.opening, flow: simulator.newFlow() }
  const bare: F = {
    ...whole,
    ...again,
    name: '',
    notes: undefined,
    steps: 0,
    log: [],
    echo: undefined,
    review: undefined,
  }
  const fight = bare.phase === 'prepared' ? { ...bare, opening: [] } : bare
  if (ground === 'none' && simulator.groundless)
    return {
      fight: simulator.groundless.prepare(fight, setting),
      setting,
      seed,
      ground,
      map: null,
      plays: {},
    }

  const usual = (id: string): Play => (sidesPlayed(whole).includes(id) && whole.echo?.deck) || 'steady'
  const plays = Object.fromEntries(whole.sides.map(({ id }) => [id, wishes.plays?.[id] ?? usual(id)]))
  const inPlay = ground === 'map' ? whole.map : undefined
  const blank = inPlay && newMapInPlay(inPlay.id)
  const map = blank && geometryOf({ ...whole, map: blank })?.map
  const kept = !isOver && inPlay && { toggledDoors: inPlay.toggledDoors, blast: inPlay.blast }
  const placed = blank
    ? { ...withoutGeometry(fight), map: { ...blank, ...kept } }
    : onAnotherMap(fight, 'table')
  return {
    fight: placed,
    setting,
    seed,
    ground,
    map: map ?? bareTable(whole, simulator.maps),
    plays,
    unit: whole.echo?.unit,
  }
}
