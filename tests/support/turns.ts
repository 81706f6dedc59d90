import { nextTurn, startFight } from '@/games/halo/rules/fight/turns'
import { arenaOf, fightOf } from './fight'
import { rolled } from './halo'

export const arena = arenaOf()
export const { rules } = arena

/** A fight on its first turn. Without `faces`, initiative follows the order of listing. */
export function started(sides, ...faces) {
  const prepared = fightOf(sides)
  const fighters = prepared.fighters.map((it, index) =>
    faces.length > 0 ? it : { ...it, status: { ...it.status, initiative: 30 - index } },
  )
  return rolled(startFight({ ...prepared, fighters }, arena), ...faces).fight
}

export const next = (fight, ...faces) => rolled(nextTurn(fight, arena), ...faces).fight

/** The current turn and those that follow, each as "round:who". */
export function turnsOf(fight, count) {
  const now = `${fight.round}:${fight.flow.current.join('+')}`
  return count === 1 ? [now] : [now, ...turnsOf(next(fight), count - 1)]
}

export const keysOf = (labels) => labels.map((label) => label.key?.split('.').at(-1) ?? label.en ?? label)
