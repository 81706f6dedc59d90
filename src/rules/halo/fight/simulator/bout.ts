import { msg, type Message } from '@/rules/core/message'
import { run, type Dice } from '@/rules/core/step'
import { isFighting } from '@/rules/halo/fight/figures'
import type { Arena, HaloFight, HaloFighter } from '@/rules/halo/fight/state'
import { nextTurn, startFight } from '@/rules/halo/fight/turns'
import type { Rules } from '@/rules/halo/ruleset'
import { Tactic } from './tactic'

/** A fight that lasts longer is undecided: usually nobody can harm anybody. */
export const MOST_ROUNDS = 50

/** For the friendly sides. */
export const RESULTS = ['won', 'lost', 'undecided'] as const
export type Result = (typeof RESULTS)[number]

export interface Ending {
  result: Result
  /** Counted from the one in which the simulation began. */
  rounds: number
  /** In the fight's own order. */
  fighters: HaloFighter[]
}

export function isFriendly({ sides }: HaloFight, { sideId }: HaloFighter): boolean {
  return sides.some(({ id, friendly }) => friendly && id === sideId)
}

function stands(fight: HaloFight, friendly: boolean, rules: Rules): boolean {
  return fight.fighters.some((it) => isFriendly(fight, it) === friendly && isFighting(it, rules))
}

function resultOf(fight: HaloFight, rules: Rules): Result {
  if (!stands(fight, true, rules)) return 'lost'
  return stands(fight, false, rules) ? 'undecided' : 'won'
}

/** Why there is nothing to simulate; null if there is. */
export function whyNoContest(fight: HaloFight, rules: Rules): Message | null {
  const result = resultOf(fight, rules)
  if (result === 'undecided') return null
  return msg(result === 'won' ? 'halo.simulator.noEnemy' : 'halo.simulator.noFriend')
}

/** Gives a function that plays a fight to its end, from where it stands. */
export function boutOf(start: HaloFight, setting: Omit<Arena, 'newId'>): (dice: Dice) => Ending {
  const { rules } = setting
  let ids = 0
  const arena: Arena = { ...setting, newId: () => `simulated-${++ids}` }
  const tactic = new Tactic(start, arena)
  const isPrepared = start.phase === 'prepared'
  const roundsBefore = isPrepared ? 0 : start.round - 1

  return (dice) => {
    ids = 0
    let fight = isPrepared ? run(startFight(start, arena), dice).fight : start
    for (;;) {
      for (const id of fight.flow.current) fight = tactic.playTurn(fight, id, dice)
      const result = resultOf(fight, rules)
      const rounds = fight.round - roundsBefore
      if (result !== 'undecided' || rounds > MOST_ROUNDS)
        return { result, rounds: Math.min(rounds, MOST_ROUNDS), fighters: fight.fighters }
      fight = run(nextTurn(fight, arena), dice).fight
    }
  }
}
