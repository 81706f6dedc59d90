import type { Block } from '@/print/layout/block'
import {
  COVERS,
  locationOf,
  PHASES,
  POSTURES,
  PROTECTED_ZONES,
  STRESS_ORDER,
  TERRAINS,
} from '@/games/skirmish/rules/fight/charts'
import { PACES } from '@/games/skirmish/rules/figures'
import type { TableKey } from '@/games/skirmish/rules/ruleset'
import { box, headings, keyed, line } from '@/print/layout/chart'
import {
  figure,
  figureLines,
  keysOf,
  runsOf,
  sentence,
  span,
  standingFor,
  valueIn,
  type Chart,
} from './chart'

const D20 = Array.from({ length: 20 }, (_, index) => index + 1)

export function turnChart(chart: Chart): Block {
  const { t, number, bold, plain } = chart
  const phases = PHASES.map((phase, index) =>
    keyed(
      chart,
      number(index + 1),
      [
        [`${t(`skirmish.phase.${phase}`)}  `, bold],
        [t(`skirmish.phase.${phase}.detail`), plain],
      ],
      1,
    ),
  )
  return box(chart, t('skirmish.print.turn'), [
    ...phases,
    sentence(chart, t('skirmish.print.test.detail'), t('skirmish.print.test')),
  ])
}

export function movementChart(chart: Chart, whole = false): Block {
  const { t } = chart
  const terrains = TERRAINS.filter((it) => it !== 'open').map((it) =>
    sentence(chart, t(`skirmish.terrain.${it}.detail`)),
  )
  return box(chart, t('skirmish.table.movement'), [
    headings(chart, [t('skirmish.order.move'), t('skirmish.print.andFire')], 5),
    ...PACES.map((pace) =>
      line(
        chart,
        t(`skirmish.pace.${pace}`),
        [figure(chart, `movement.${pace}`), figure(chart, `movement.${pace}Firing`)],
        5,
      ),
    ),
    sentence(chart, t('skirmish.print.crawling')),
    ...(whole
      ? [...terrains, sentence(chart, t('skirmish.print.manoeuvres.detail'), t('skirmish.print.manoeuvres'))]
      : []),
  ])
}

export function locationChart(chart: Chart): Block {
  const lines = runsOf(D20.map((face) => locationOf(face, chart.rules))).map(({ from, to, result }) =>
    keyed(
      chart,
      standingFor(chart, `location.${result === 'head' ? 'body' : result}`, span(chart, from, to)),
      chart.t(`skirmish.location.${result}`),
    ),
  )
  return box(chart, chart.t('skirmish.sheet.location'), lines, 'D20')
}

export function modifierChart(chart: Chart, table: 'shot' | 'melee'): Block {
  const { t } = chart
  const lines = [
    ...figureLines(chart, keysOf(table)),
    table === 'melee' && line(chart, t('skirmish.print.helpless'), [t('skirmish.print.automatic')]),
  ]
  const score = table === 'shot' ? 'shooting' : 'combat'
  return box(chart, t(`skirmish.field.${score}`), lines, `D20 ≤ ${t(`skirmish.score.${score}`)}`)
}

export function firingChart(chart: Chart): Block {
  const { t } = chart
  return box(chart, t('skirmish.table.firing'), [
    ...figureLines(chart, keysOf('firing')),
    sentence(chart, t('skirmish.print.magazineDice')),
  ])
}

export function plainChart(chart: Chart, table: 'damage' | 'material' | 'armor'): Block {
  const remark = table === 'damage' ? '' : chart.t('skirmish.print.subtracted')
  return box(chart, chart.t(`skirmish.table.${table}`), figureLines(chart, keysOf(table)), remark)
}

export function shockChart(chart: Chart): Block {
  const { t } = chart
  return box(
    chart,
    t('skirmish.table.shock'),
    [sentence(chart, t('skirmish.print.shock.detail')), ...figureLines(chart, keysOf('shock'))],
    `D20 ≤ ${t('skirmish.score.endurance')}`,
  )
}

/** Only the option that the campaign plays. */
export function woundChart(chart: Chart): Block {
  const { t, number, rules } = chart
  const { woundsByDamage } = rules.options
  const said = (
    name: 'each' | 'noSprintCount' | 'noRunCount' | 'zeroFrom' | 'noSprintFrom' | 'noRunFrom',
  ): Block => line(chart, t(`skirmish.print.wound.${name}`), [figure(chart, `wound.${name}`)])
  const penalties = keysOf('wound').filter((key) => key.startsWith('wound.damage'))
  const cells = (label: string, words: Parameters<typeof line>[2]): Block => line(chart, label, words, 2.15)
  const lines = woundsByDamage
    ? [
        cells(
          t('skirmish.print.damage'),
          penalties.map((_, index) => number(index + 1)),
        ),
        cells(
          t('skirmish.print.wound.scores'),
          penalties.map((key) => figure(chart, key)),
        ),
        said('zeroFrom'),
        said('noSprintFrom'),
        said('noRunFrom'),
        sentence(chart, t('skirmish.print.wound.worst')),
      ]
    : [said('each'), said('noSprintCount'), said('noRunCount')]
  return box(
    chart,
    t('skirmish.sheet.wounds'),
    lines,
    t('skirmish.print.option', { number: woundsByDamage ? 1 : 2 }),
  )
}

export function coverChart(chart: Chart): Block {
  const { t } = chart
  const lines = COVERS.filter((it) => it !== 'none').map((cover) => {
    const zones = POSTURES.map((posture) => PROTECTED_ZONES[posture][cover])
    const words = zones.every((zone) => zone === 'all')
      ? t('skirmish.zone.all')
      : POSTURES.map((posture) =>
          t('common.labelled', {
            label: t(`skirmish.posture.${posture}`),
            value: t(`skirmish.zone.${PROTECTED_ZONES[posture][cover]}`).toLowerCase(),
          }),
        ).join('\n')
    return keyed(chart, t(`skirmish.cover.${cover}`), words, 7.2)
  })
  return box(chart, t('skirmish.print.zones'), [...lines, sentence(chart, t('skirmish.cover.heights'))])
}

export function moraleChart(chart: Chart): Block {
  const { t } = chart
  const special: TableKey[] = ['morale.steady', 'morale.steadyCount']
  return box(
    chart,
    t('skirmish.field.morale'),
    [
      sentence(chart, t('skirmish.print.morale.when')),
      line(chart, t('skirmish.print.morale.steady', { count: valueIn(chart, 'morale.steadyCount') }), [
        figure(chart, 'morale.steady'),
      ]),
      ...figureLines(
        chart,
        keysOf('morale').filter((key) => !special.includes(key)),
      ),
      sentence(chart, t('skirmish.print.morale.terms')),
    ],
    `D20 ≤ ${t('skirmish.score.morale')}`,
  )
}

export function stressChart(chart: Chart): Block {
  const { t, number } = chart
  return box(chart, t('skirmish.print.stress'), [
    sentence(chart, t('skirmish.print.stress.detail')),
    ...STRESS_ORDER.map((it, index) => keyed(chart, number(index + 1), t(`skirmish.stressOrder.${it}`), 1)),
    ...([1, 2] as const).map((level) =>
      sentence(
        chart,
        t(`skirmish.stress.${level}.detail`),
        t('skirmish.print.stress.level', { level, name: t(`skirmish.stress.${level}`) }),
      ),
    ),
  ])
}
