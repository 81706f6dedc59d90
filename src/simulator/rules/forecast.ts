import { msg, type Message } from '@/core/i18n/message'
import { confidenceInterval, type Interval } from '@/core/dice/statistics'
import type { Fight } from '@/core/fight/fight'
import type { BattleMap } from '@/core/map/map'
import { isFriendly } from './camps'
import { FallCount, type Falls } from './falls'
import type { Ending, Result, SheetIn } from './ending'

export interface FighterForecast {
  id: string
  name: string
  friendly: boolean
  hero: boolean
  /** Out of the fight, for whatever reason, when the fight ends. */
  downChance: number
  deathChance: number
  /** In a game with hit points. */
  meanHpLoss?: number
}

/** What the fights played so far say. Rates and chances run from 0 to 1, and are the friendly sides'. */
export interface Forecast {
  runs: number
  winRate: number
  /** The share of fights in which none of the players' characters goes down. */
  unscathedRate: number
  winInterval: Interval
  lossRate: number
  undecidedRate: number
  meanRounds: number
  /** The share of fights that end so in each round, from the first. */
  rounds: Record<Result, number>[]
  /** Those who were fighting at the start. */
  fighters: FighterForecast[]
  /** On a ground. */
  falls?: Falls[]
  /** On a ground: the number, from 0, of a run of each result that lasted as long as most do. */
  typical?: Partial<Record<Result, number>>
}

const noResults = (): Record<Result, number> => ({ won: 0, lost: 0, undecided: 0 })

/** Counts endings as they come, so that memory does not grow with their number. */
export class Tally<F extends Fight> {
  runs = 0
  private unscathed = 0
  private readonly results = noResults()
  private readonly rounds: Record<Result, number>[] = []
  /** The first run that ended so, by round. */
  private readonly firstRuns: Partial<Record<Result, number>>[] = []
  private readonly rows
  private readonly falls: FallCount | null

  constructor(
    private readonly game: { isDead(sheet: SheetIn<F>): boolean; hitPointsLost?(sheet: SheetIn<F>): number },
    fight: F,
    isFighting: (figure: F['fighters'][number]) => boolean,
    map: BattleMap | null,
  ) {
    this.falls = map && new FallCount(map)
    const present = fight.fighters.filter(isFighting)
    const hasHero = present.some((it) => it.hero && isFriendly(fight, it))
    this.rows = present.map((it) => ({
      index: fight.fighters.indexOf(it),
      who: { id: it.id, name: it.name, hero: it.hero, friendly: isFriendly(fight, it) },
      // Allies stand in for the players' characters when there are none.
      watched: isFriendly(fight, it) && (it.hero || !hasHero),
      lostBefore: game.hitPointsLost?.(it.sheet) ?? 0,
      down: 0,
      dead: 0,
      lost: 0,
    }))
  }

  add({ result, rounds, figures, falls }: Ending<SheetIn<F>>): void {
    if (falls) {
      this.falls?.add(falls)
      this.firstRuns[rounds - 1] = { [result]: this.runs, ...this.firstRuns[rounds - 1] }
    }
    this.runs++
    this.results[result]++
    while (this.rounds.length < rounds) this.rounds.push(noResults())
    const round = this.rounds[rounds - 1]
    if (round) round[result]++
    let unscathed = true
    for (const row of this.rows) {
      const figure = figures[row.index]
      if (!figure) continue
      row.lost += (this.game.hitPointsLost?.(figure.sheet) ?? 0) - row.lostBefore
      if (figure.fighting) continue
      row.down++
      if (this.game.isDead(figure.sheet)) row.dead++
      if (row.watched) unscathed = false
    }
    if (unscathed) this.unscathed++
  }

  private medianRun(result: Result): number | undefined {
    let count = 0
    const round = this.rounds.findIndex(
      (it) => it[result] > 0 && (count += it[result]) * 2 >= this.results[result],
    )
    return this.firstRuns[round]?.[result]
  }

  forecast(): Forecast {
    const { runs, results } = this
    const share = (count: number): number => (runs === 0 ? 0 : count / runs)
    return {
      runs,
      winRate: share(results.won),
      unscathedRate: share(this.unscathed),
      winInterval: confidenceInterval(results.won, runs),
      lossRate: share(results.lost),
      undecidedRate: share(results.undecided),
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
        ...(this.game.hitPointsLost && { meanHpLoss: share(lost) }),
      })),
      ...(this.falls && {
        falls: this.falls.means(runs),
        typical: { won: this.medianRun('won'), lost: this.medianRun('lost') },
      }),
    }
  }
}

/** To a tenth of a point, rounded outwards. */
export function describeInterval({ winInterval: [low, high] }: Forecast): Message {
  return msg('simulator.interval', {
    low: Math.floor(low * 1000) / 10,
    high: Math.ceil(high * 1000) / 10,
  })
}
