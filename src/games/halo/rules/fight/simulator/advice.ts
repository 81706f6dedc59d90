import { MAX_FIGHTERS } from '@/core/fight/fight'
import { removeFighter } from '@/core/fight/setup'
import { hashOf } from '@/core/data/hash'
import { msg, type Message } from '@/core/i18n/message'
import { healed } from '@/games/halo/rules/advancement/end-of-mission'
import { isFighting } from '@/games/halo/rules/fight/figures'
import type { HaloFight, HaloFighter } from '@/games/halo/rules/fight/state'
import { fightRules } from '@/games/halo/rules/fight/fight-rules'
import { stemOf } from '@/core/i18n/numbering'
import type { Rules } from '@/games/halo/rules/ruleset'
import { MISSION_LEVELS, type MissionLevel } from '@/games/halo/rules/vocabulary'
import { isFriendly } from '@/simulator/rules/camps'
import type { RatedForecast } from './rating'
import { simulate, type HaloScenario } from './simulation'

/** Each count of enemies that the search tries is played this often. */
export const TRIAL_RUNS = 500
const MOST_ADDED = 32

/** Enemies that are alike: a minion group, or figures of one side whose names differ only by their number. */
export interface Kind {
  /** That of its first member. */
  id: string
  name: string
  members: HaloFighter[]
}

export interface Goal {
  level: MissionLevel
  /** The kind of enemy to add, or to remove first. The most numerous if there is no such kind. */
  kindId: string | null
}

/** Copies of one enemy to bring in, or enemies to take out. */
export interface Change {
  modelId: string
  added: number
  removedIds: string[]
}

export interface Advice extends Change {
  /** The change by kind of enemy; a removal is negative. */
  counts: { name: string; count: number }[]
  /** False when no count gives the level asked for, and this one comes nearest. */
  reached: boolean
  level: MissionLevel
  winRate: number
}

/** The kinds of enemy still fighting, the most numerous first. */
export function enemyKinds(fight: HaloFight, rules: Rules): Kind[] {
  const kinds = new Map<string, Kind>()
  for (const fighter of fight.fighters) {
    if (isFriendly(fight, fighter) || !isFighting(fighter, rules)) continue
    const name = stemOf(fighter.name)
    const key = fighter.groupId ?? hashOf([fighter.sideId, name])
    const kind = kinds.get(key) ?? { id: fighter.id, name, members: [] }
    kind.members.push(fighter)
    kinds.set(key, kind)
  }
  return [...kinds.values()].sort((a, b) => b.members.length - a.members.length)
}

/** Newcomers are unhurt and fully supplied, and stand as their model does. `identify` names each one. */
export function withChange(
  fight: HaloFight,
  { modelId, added, removedIds }: Change,
  identify: (model: HaloFighter, index: number) => Pick<HaloFighter, 'id' | 'name'>,
): HaloFight {
  const model = fight.fighters.find(({ id }) => id === modelId)
  if (!model) return fight
  const { build, state } = healed(model.sheet)
  const { cover, aware, surprised, initiativeModifier } = model.status
  const copies = Array.from({ length: added }, (_, index) => ({
    ...model,
    ...identify(model, index),
    characterId: null,
    seat: undefined,
    sheet: { build, state: { ...state, items: {} } },
    status: { ...fightRules.newStatus(), cover, aware, surprised, initiativeModifier },
  }))
  return {
    ...fight,
    fighters: [...removedIds.reduce((left, id) => removeFighter(left, id), fight).fighters, ...copies],
    opening: fight.phase === 'prepared' ? fight.opening : [...fight.opening, ...copies],
  }
}

const rank = (level: MissionLevel): number => MISSION_LEVELS.indexOf(level)

/** The least count from 1 to `most` that passes, or `most` if none does. Small counts are tried first. */
function leastPassing(most: number, passes: (count: number) => boolean): number {
  let [failing, passing] = [0, Math.min(1, most)]
  while (passing < most && !passes(passing)) [failing, passing] = [passing, Math.min(most, passing * 2)]
  while (passing - failing > 1) {
    const middle = Math.floor((failing + passing) / 2)
    if (passes(middle)) passing = middle
    else failing = middle
  }
  return passing
}

/**
 * The smallest change of enemies that takes a fight rated `from` to the goal (H143). Null if it is there
 * already, or if nobody can be added or removed. One enemy always stays.
 */
export function advise(
  scenario: HaloScenario,
  from: MissionLevel,
  goal: Goal,
  runs = TRIAL_RUNS,
): Advice | null {
  const { fight, setting } = scenario
  const kinds = enemyKinds(fight, setting.rules)
  const chosen = kinds.find(({ id }) => id === goal.kindId) ?? kinds[0]
  const direction = Math.sign(rank(goal.level) - rank(from))
  if (!chosen || direction === 0) return null

  const inTurn = [chosen, ...kinds.filter((it) => it !== chosen)]
  const removable = inTurn.flatMap(({ members }) => members.map(({ id }) => id).reverse())
  const room = MAX_FIGHTERS - Math.max(fight.fighters.length, fight.opening.length)
  const most = direction > 0 ? Math.min(MOST_ADDED, room) : removable.length - 1
  if (most < 1) return null
  const changeOf = (count: number): Change =>
    direction > 0
      ? { modelId: chosen.id, added: count, removedIds: [] }
      : { modelId: chosen.id, added: 0, removedIds: removable.slice(0, count) }

  const trials = new Map<number, RatedForecast>()
  function trial(count: number): RatedForecast {
    const changed = withChange(fight, changeOf(count), ({ id, name }, index) => ({
      id: `${id}+${index}`,
      name,
    }))
    const forecast = trials.get(count) ?? simulate({ ...scenario, fight: changed }, runs)
    trials.set(count, forecast)
    return forecast
  }

  const count = leastPassing(most, (it) => direction * (rank(trial(it).level) - rank(goal.level)) >= 0)
  const { level, winRate } = trial(count)
  const change = changeOf(count)
  const counts = inTurn
    .map(({ id, name, members }) => ({
      name,
      count:
        (id === chosen.id ? change.added : 0) -
        members.filter((it) => change.removedIds.includes(it.id)).length,
    }))
    .filter((it) => it.count !== 0)
  return { ...change, counts, reached: level === goal.level, level, winRate }
}

export function describeAdvice({ added, counts }: Advice): Message {
  const enemies = counts.map(({ name, count }) =>
    msg('halo.simulator.some', { name, count: Math.abs(count) }),
  )
  return msg(added > 0 ? 'halo.simulator.add' : 'halo.simulator.remove', { enemies })
}
