import type { Mission, Organisation } from '@/core/campaign/cast'
import type { Fight } from './fight'
import type { Level } from '@/core/game/game'

type Levelled = Pick<Fight, 'level' | 'missionId'>

/** A fight's own mission, or else the current one. */
export function missionOf(fight: Levelled, { missions, missionId }: Organisation): Mission | undefined {
  return missions.find(({ id }) => id === (fight.missionId ?? missionId))
}

/** The id of the level that a fight is played at: its own, or else its mission's. The game may not know it. */
export function levelIdOf(fight: Levelled, campaign: Organisation): string | undefined {
  return fight.level ?? missionOf(fight, campaign)?.level
}

/** One of `levels`, the usual one by default. Undefined in a game that has none. */
export function levelAmong(
  levels: readonly Level[] = [],
  fight: Levelled,
  campaign: Organisation,
): Level | undefined {
  const wanted = levelIdOf(fight, campaign)
  return levels.find(({ id }) => id === wanted) ?? levels.find(({ usual }) => usual)
}

/** The fight with the level that it has in this campaign as its own, so that no mission can change it again. */
export function withLevelKept<F extends Levelled>(
  levels: readonly Level[] | undefined,
  fight: F,
  campaign: Organisation,
): F {
  const level = fight.level === null && levelAmong(levels, fight, campaign)
  return level ? { ...fight, level: level.id } : fight
}
