import { hasRule, isLeader, profileOf } from '@/rules/cry-havoc/figure'
import { GRADES } from '@/rules/cry-havoc/vocabulary'
import { isFighting, type Figure, type HavocFight } from './state'

const rankOf = ({ sheet, leads }: Figure): number =>
  (isLeader(sheet) ? 2 * GRADES.indexOf(profileOf(sheet).grade) : 0) + (leads ? 1 : 0)

/** The highest grade; among equals a band's chosen leader, then the first. */
export function seniorOf(figures: readonly Figure[]): Figure | undefined {
  return figures.filter((it) => rankOf(it) > 0).sort((a, b) => rankOf(b) - rankOf(a))[0]
}

export const leaderAmong = (figures: readonly Figure[]): Figure | undefined =>
  seniorOf(figures.filter(({ sheet }) => isLeader(sheet)))

/** A lost commander stays the commander: nobody takes over. */
export const commanderOf = ({ fighters }: HavocFight, sideId: string): Figure | undefined =>
  seniorOf(fighters.filter((it) => it.sideId === sideId))

/** A side's leader, musician and standard bearer, while it has all three. */
export function staffOf({ fighters }: HavocFight, sideId: string): Figure[] {
  const present = fighters.filter(
    (it) => it.sideId === sideId && isFighting(it) && it.status.nerve === 'steady',
  )
  const leader = leaderAmong(present)
  const others = present.filter((it) => it !== leader)
  for (const musician of others.filter(({ sheet }) => hasRule(sheet, 'musician'))) {
    const bearer = others.find((it) => it !== musician && hasRule(it.sheet, 'standardBearer'))
    if (leader && bearer) return [leader, musician, bearer]
  }
  return []
}
