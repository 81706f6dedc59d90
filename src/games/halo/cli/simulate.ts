import type { Simulator } from '@/cli/simulate'
import { asFight, asSetting } from '@/core/game/narrow'
import { msg, Refusal, type Label } from '@/core/i18n/message'
import { MOST_ROUNDS, whyNoContest } from '@/games/halo/rules/fight/simulator/simulated-fight'
import { describeForces, describeInterval } from '@/games/halo/rules/fight/simulator/forecast'
import { describeRatings } from '@/games/halo/rules/fight/simulator/rating'
import { scenarioOf, simulate } from '@/games/halo/rules/fight/simulator/simulation'
import { describeUnused } from '@/games/halo/rules/fight/simulator/unused'
import { levelOf } from '@/games/halo/rules/fight/state'

export const simulateHalo: Simulator = ({ words }, { fight, campaign, catalogue, runs, seed }) => {
  const { t, say, locale } = words
  const setting = { ...asSetting('halo', { campaign, catalogue }), level: levelOf(fight, campaign) }
  const scenario = scenarioOf(asFight('halo', fight), setting, seed)
  const obstacle = whyNoContest(scenario.fight, setting.rules)
  if (obstacle) throw new Refusal(obstacle)
  const forecast = simulate(scenario, runs)

  const percent = (rate: number): string =>
    rate.toLocaleString(locale, { style: 'percent', minimumFractionDigits: 1 })
  const tenths = (value: number): string => say(Math.round(value * 10) / 10)
  const labelled = (label: Label, value: Label): string => t('common.labelled', { label, value })
  const table = [
    [
      t('halo.simulator.figure'),
      t('halo.simulator.down'),
      t('halo.simulator.dead'),
      t('halo.simulator.hpLost'),
    ],
    ...forecast.fighters.map((it) => [
      it.name,
      percent(it.downChance),
      percent(it.deathChance),
      tenths(it.meanHpLoss),
    ]),
  ]
  const width = Math.max(...table.map(([name = '']) => name.length))
  const undecided = { rate: percent(forecast.undecidedRate), rounds: MOST_ROUNDS }
  const unused = describeUnused(scenario.fight)
  const lines = [
    labelled(fight.name, describeForces(forecast)),
    labelled(msg('halo.simulator.runs', { runs }), `${t('halo.simulator.seed')} ${scenario.seed}`),
    '',
    labelled(msg('halo.simulator.rating'), msg(`halo.missionLevel.${forecast.level}`)),
    labelled(
      msg('halo.simulator.winRate'),
      `${percent(forecast.winRate)} (${say(describeInterval(forecast))})`,
    ),
    labelled(msg('halo.simulator.unscathed'), percent(forecast.unscathedRate)),
    labelled(msg('halo.simulator.meanRounds'), tenths(forecast.meanRounds)),
    ...(forecast.undecidedRate > 0 ? [t('halo.simulator.stalemate', undecided)] : []),
    '',
    ...table.map(([name = '', ...cells]) => name.padEnd(width) + cells.map((it) => it.padStart(11)).join('')),
    '',
    labelled(msg('halo.simulator.thresholds'), describeRatings().map(say).join(' ')),
    labelled(msg('halo.simulator.tacticTitle'), msg('halo.simulator.tactic')),
    labelled(msg('halo.simulator.ignoresTitle'), msg('halo.simulator.ignores')),
    ...(unused ? [say(unused)] : []),
  ]
  return { json: { name: say(fight.name), seed: scenario.seed, ...forecast }, lines }
}
