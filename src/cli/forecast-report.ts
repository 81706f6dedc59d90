import { labelled, msg, type Label } from '@/core/i18n/message'
import type { Text } from '@/core/i18n/text'
import type { Translator } from '@/locales/translator'
import { MOST_ROUNDS } from '@/simulator/rules/ending'
import { campNames, describeEvenness, evennessOf } from '@/simulator/rules/evenness'
import { describeWorst } from '@/simulator/rules/falls'
import { describeInterval, type Forecast } from '@/simulator/rules/forecast'
import type { GameSimulator } from '@/simulator/rules/game'
import { methodOf } from '@/simulator/rules/method'
import type { Scenario } from '@/simulator/rules/scenario'

/** The same figures for a script and for a reader. */
export function reportOn(
  { t, say, locale }: Translator,
  name: Text,
  simulator: GameSimulator,
  scenario: Scenario,
  forecast: Forecast,
): { json: object; lines: string[] } {
  const { fight, seed, ground } = scenario
  const { runs, fighters, falls = [] } = forecast
  const percent = (rate: number): string =>
    rate.toLocaleString(locale, { style: 'percent', minimumFractionDigits: 1 })
  const tenths = (value: number): string => say(Math.round(value * 10) / 10)
  const line = (label: Label, value: Label): string => say(labelled(label, value))
  const table = [
    [
      t('simulator.figure'),
      t('simulator.down'),
      t('simulator.dead'),
      ...(simulator.hitPointsLost ? [t('simulator.hpLost')] : []),
    ],
    ...fighters.map((it) => [
      ...[it.name, percent(it.downChance), percent(it.deathChance)],
      ...(it.meanHpLoss === undefined ? [] : [tenths(it.meanHpLoss)]),
    ]),
  ]
  const width = Math.max(...table.map(([figure = '']) => figure.length))
  const [rating, evenness] = [simulator.rating?.of(forecast), evennessOf(forecast)]
  const wins = `${percent(forecast.winRate)} (${say(describeInterval(forecast))})`
  const winsOf = (friendly: boolean): Label => msg('simulator.winsOf', { names: campNames(fight, friendly) })
  const unsure = evenness?.isSure === false ? ` (${t('simulator.even.unsure')})` : ''
  const verdict = rating
    ? [
        line(msg('simulator.rating'), rating.level),
        line(msg('simulator.winRate'), wins),
        line(msg('simulator.unscathed'), percent(forecast.unscathedRate)),
      ]
    : [
        line(msg('simulator.balance'), say(describeEvenness(fight, evenness)) + unsure),
        line(winsOf(true), wins),
        line(winsOf(false), percent(forecast.lossRate)),
      ]
  const lines = [
    rating ? line(name, rating.forces) : say(name),
    line(msg('simulator.runs', { runs }), `${t('simulator.seed')} ${seed}`),
    '',
    ...verdict,
    line(msg('simulator.meanRounds'), tenths(forecast.meanRounds)),
    ...(forecast.undecidedRate > 0
      ? [t('simulator.stalemate', { rate: percent(forecast.undecidedRate), rounds: MOST_ROUNDS })]
      : []),
    ...(falls[0] ? [say(describeWorst(falls[0]))] : []),
    '',
    ...table.map(
      ([figure = '', ...cells]) => figure.padEnd(width) + cells.map((it) => it.padStart(11)).join(''),
    ),
    '',
    ...methodOf(simulator, scenario).map(({ title, sentences }) => line(title, sentences.map(say).join(' '))),
  ]
  return {
    json: {
      name: say(name),
      seed,
      ground,
      ...forecast,
      typical: undefined,
      ...(rating?.fields ?? { evenness }),
    },
    lines,
  }
}
