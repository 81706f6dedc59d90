import * as band from '@/games/cry-havoc/rules/band'
import { isLeader } from '@/games/cry-havoc/rules/figure'
import { figuresIn, isFighting, type HavocFighter, type HavocFight } from './state'

export function leaderAmong(figures: readonly HavocFighter[]): HavocFighter | undefined {
  const members = figures.filter(({ sheet }) => isLeader(sheet))
  const leader = band.commanderOf({ members })
  return members.find((it) => it === leader)
}

/**
 * The leader of a side's only band, or else its highest grade. It is chosen among the figures as they joined, so
 * nobody takes over from a lost commander.
 */
export function commanderOf(fight: HavocFight, sideId: string): HavocFighter | undefined {
  const members = fight.opening.filter((it) => it.sideId === sideId)
  const [named, rival] = members.filter(({ leads }) => leads)
  const commander = band.commanderOf({ members, leaderId: rival ? null : named?.id })
  return figuresIn(fight, [commander?.id ?? null])[0]
}

/** A side's leader, musician and standard bearer, in that order, while it has all three. */
export function staffOf(fight: HavocFight, sideId: string): HavocFighter[] {
  const members = fight.fighters.filter(
    (it) => it.sideId === sideId && isFighting(it) && it.status.nerve === 'steady',
  )
  const staff = band.staffOf({ members, leaderId: commanderOf(fight, sideId)?.id })
  return staff ? figuresIn(fight, [staff.leader.id, staff.musician.id, staff.standardBearer.id]) : []
}
