import { msg, type Message } from '@/core/i18n/message'
import type { MissionLevel } from '@/games/halo/rules/vocabulary'
import { confidenceInterval } from '@/core/dice/statistics'
import type { Forecast } from '@/simulator/rules/forecast'

/** What a rating is read from. */
type Prospects = Pick<Forecast, 'winRate' | 'unscathedRate'>

export interface RatedForecast extends Forecast {
  level: MissionLevel
  /** The other level that the confidence intervals leave possible, if any. */
  rivalLevel: MissionLevel | null
}

/** The book describes its levels in words (I.6.1); these figures are house (H140). The first one met applies. */
export const RATINGS: readonly (Prospects & { level: MissionLevel })[] = [
  { level: 'easy', winRate: 0.95, unscathedRate: 0.75 },
  { level: 'normal', winRate: 0.8, unscathedRate: 0 },
  { level: 'heroic', winRate: 0.45, unscathedRate: 0 },
  { level: 'legendary', winRate: 0, unscathedRate: 0 },
]

/** @internal */
export function rate({ winRate, unscathedRate }: Prospects): MissionLevel {
  return (
    RATINGS.find((it) => winRate >= it.winRate && unscathedRate >= it.unscathedRate)?.level ?? 'legendary'
  )
}

export function rated(forecast: Forecast): RatedForecast {
  const { runs, winInterval, unscathedRate } = forecast
  const level = rate(forecast)
  const unscathed = confidenceInterval(Math.round(unscathedRate * runs), runs)
  const extremes = ([0, 1] as const).map((end) =>
    rate({ winRate: winInterval[end], unscathedRate: unscathed[end] }),
  )
  return { ...forecast, level, rivalLevel: extremes.find((it) => it !== level) ?? null }
}

/** The thresholds in words, one sentence to a level. */
export function describeRatings(): Message[] {
  return RATINGS.map(({ level, winRate, unscathedRate }) =>
    msg(`halo.simulator.threshold.${level}`, { wins: winRate * 100, unscathed: unscathedRate * 100 }),
  )
}

/** How many of each there are, to say whom the figures count. */
export function describeForces({ fighters }: Forecast): Message {
  const friends = fighters.filter(({ friendly }) => friendly)
  const heroes = friends.filter(({ hero }) => hero).length
  return msg('halo.simulator.forces', {
    heroes,
    allies: friends.length - heroes,
    enemies: fighters.length - friends.length,
  })
}
