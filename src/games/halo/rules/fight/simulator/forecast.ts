import { msg, type Message } from '@/core/i18n/message'
import { confidenceInterval, type Interval } from '@/core/dice/statistics'
import { isFighting } from '@/games/halo/rules/fight/figures'
import type { HaloFight } from '@/games/halo/rules/fight/state'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { MissionLevel } from '@/games/halo/rules/vocabulary'
import type { Ending, Result } from './simulated-fight'
import { isFriendly } from './simulated-fighter'
import { rate, type Prospects } from './rating'

export interface FighterForecast {
  id: string
  name: string
  friendly: boolean
  hero: boolean
  /** Dead, out of action or knocked out when the fight ends. */
  downChance: number
  deathChance: number
  meanHpLoss: number
}

/** What the fights played so far say. Rates and chances run from 0 to 1, and are the friendly sides'. */
export interface Forecast extends Prospects {
  runs: number
  winInterval: Interval
  lossRate: number
  undecidedRate: number
  level: MissionLevel
  /** The other level that the confidence intervals leave possible, if any. */
  rivalLevel: MissionLevel | null
  meanRounds: number
  /** The share of fights that end so in each round, from the first. */
  rounds: Record<Result, number>[]
  /** Those who were fighting at the start. */
  fighters: FighterForecast[]
}

const noResults = (): Record<Result, number> => ({ won: 0, lost: 0, undecided: 0 })

/** Counts endings as they come, so that memory does not grow with their number. */
export class Tally {
  runs = 0
  private unscathed = 0
  private readonly results = noResults()
  private readonly rounds: Record<Result, number>[] = []
  private readonly rows

  constructor(fight: HaloFight, rules: Rules) {
    const present = fight.fighters.filter((it) => isFighting(it, rules))
    const hasHero = present.some((it) => it.hero && isFriendly(fight, it))
    this.rows = present.map((it) => ({
      index: fight.fighters.indexOf(it),
      who: { id: it.id, name: it.name, hero: it.hero, friendly: isFriendly(fight, it) },
      // Allies stand in for the players' characters when there are none.
      watched: isFriendly(fight, it) && (it.hero || !hasHero),
      lostBefore: it.sheet.state.hitPointsLost,
      down: 0,
      dead: 0,
      lost: 0,
    }))
  }

  add({ result, rounds, figures }: Ending): void {
    this.runs++
    this.results[result]++
    while (this.rounds.length < rounds) this.rounds.push(noResults())
    const round = this.rounds[rounds - 1]
    if (round) round[result]++
    let unscathed = true
    for (const row of this.rows) {
      const figure = figures[row.index]
      if (!figure) continue
      row.lost += figure.sheet.state.hitPointsLost - row.lostBefore
      if (figure.fighting) continue
      row.down++
      if (figure.sheet.state.dead) row.dead++
      if (row.watched) unscathed = false
    }
    if (unscathed) this.unscathed++
  }

  forecast(): Forecast {
    const { runs, results } = this
    const share = (count: number): number => (runs === 0 ? 0 : count / runs)
    const prospects = { winRate: share(results.won), unscathedRate: share(this.unscathed) }
    const level = rate(prospects)
    const winInterval = confidenceInterval(results.won, runs)
    const unscathedInterval = confidenceInterval(this.unscathed, runs)
    const extremes = ([0, 1] as const).map((end) =>
      rate({ winRate: winInterval[end], unscathedRate: unscathedInterval[end] }),
    )
    return {
      runs,
      ...prospects,
      winInterval,
      lossRate: share(results.lost),
      undecidedRate: share(results.undecided),
      level,
      rivalLevel: extremes.find((it) => it !== level) ?? null,
      meanRounds: share(
        this.rounds.reduce((sum, it, index) => sum + (index + 1) * (it.won + it.lost + it.undecided), 0),
      ),
      rounds: this.rounds.map((it) => ({
        won: share(it.won),
        lost: share(it.lost),
        undecided: share(it.undecided),
      })),
      fighters: this.rows.map(({ who, down, dead, lost }) => ({
        ...who,
        downChance: share(down),
        deathChance: share(dead),
        meanHpLoss: share(lost),
      })),
    }
  }
}

/** To a tenth of a point, rounded outwards. */
export function describeInterval({ winInterval: [low, high] }: Forecast): Message {
  return msg('halo.simulator.interval', {
    low: Math.floor(low * 1000) / 10,
    high: Math.ceil(high * 1000) / 10,
  })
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
