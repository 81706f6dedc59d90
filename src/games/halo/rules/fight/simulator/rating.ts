import { msg, type Message } from '@/core/i18n/message'
import type { MissionLevel } from '@/games/halo/rules/vocabulary'

/** What a rating is read from. */
export interface Prospects {
  winRate: number
  /** The share of fights in which none of the players' characters goes down. */
  unscathedRate: number
}

/** The book describes its levels in words (I.6.1); these figures are house (H140). The first one met applies. */
export const RATINGS: readonly (Prospects & { level: MissionLevel })[] = [
  { level: 'easy', winRate: 0.95, unscathedRate: 0.75 },
  { level: 'normal', winRate: 0.8, unscathedRate: 0 },
  { level: 'heroic', winRate: 0.45, unscathedRate: 0 },
  { level: 'legendary', winRate: 0, unscathedRate: 0 },
]

export function rate({ winRate, unscathedRate }: Prospects): MissionLevel {
  return (
    RATINGS.find((it) => winRate >= it.winRate && unscathedRate >= it.unscathedRate)?.level ?? 'legendary'
  )
}

/** The thresholds in words, one sentence to a level. */
export function describeRatings(): Message[] {
  return RATINGS.map(({ level, winRate, unscathedRate }) =>
    msg(`halo.simulator.threshold.${level}`, { wins: winRate * 100, unscathed: unscathedRate * 100 }),
  )
}
