import { headed, stack, type Block } from '@/print/layout/block'
import { sectionTitle } from '@/print/layout/ornaments'
import type { Words } from '@/print/layout/text'
import { sourceOf } from '@/core/catalogue/entry'
import { listedOfKind } from '@/core/catalogue/pack'
import {
  ANGLES,
  DAMAGE_ROWS,
  DEPTH_STEPS,
  LATERAL_STEPS,
  POSTURES,
  vehicleResultOf,
  type Part,
  type Posture,
} from '@/games/skirmish/rules/fight/charts'
import type { TableKey } from '@/games/skirmish/rules/ruleset'
import { usesField, weaponTraits } from '@/games/skirmish/rules/stat-block'
import { WEAPON_CATEGORIES } from '@/games/skirmish/rules/vocabulary'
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
import { FINE } from './figure'

const ANTI_TANK: Record<Posture, TableKey> = {
  standing: 'grenade.antiTankStanding',
  kneeling: 'grenade.antiTankKneeling',
  prone: 'grenade.antiTankProne',
}

export function grenadeChart(chart: Chart): Block {
  const { t } = chart
  return box(chart, t('skirmish.table.grenade'), [
    headings(chart, [t('skirmish.print.byHand'), t('skirmish.print.antiTank')], 4.4),
    ...POSTURES.map((it) =>
      line(
        chart,
        t(`skirmish.posture.${it}`),
        [figure(chart, `grenade.${it}`), figure(chart, ANTI_TANK[it])],
        4.4,
      ),
    ),
    ...figureLines(chart, ['grenade.floor']),
    sentence(chart, t('skirmish.print.opening')),
  ])
}

export function deviationChart(chart: Chart, axis: 'lateral' | 'depth'): Block {
  const { t } = chart
  const steps: readonly number[] = axis === 'lateral' ? LATERAL_STEPS : DEPTH_STEPS
  const [less, more] = axis === 'lateral' ? (['left', 'right'] as const) : (['short', 'far'] as const)
  const lines = runsOf(steps).map(({ from, to, result }) =>
    keyed(
      chart,
      span(chart, from, to),
      result === 0
        ? t('skirmish.print.onTarget')
        : t(`skirmish.print.${result < 0 ? less : more}`, { steps: Math.abs(result) }),
    ),
  )
  return box(chart, t(`skirmish.print.${axis}`), lines, `D${steps.length}`)
}

export function stepChart(chart: Chart): Block {
  return box(chart, chart.t('skirmish.table.deviation'), figureLines(chart, keysOf('deviation')))
}

export function vehicleChart(chart: Chart): Block {
  const { t } = chart
  const rolls = ANGLES.map((angle) =>
    line(chart, t(`skirmish.angle.${angle}`), [
      standingFor(chart, `vehicle.${angle}`, `${valueIn(chart, `vehicle.${angle}`)}D6`),
    ]),
  )
  const others = keysOf('vehicle').filter((key) => !ANGLES.some((angle) => key === `vehicle.${angle}`))
  return box(chart, t('skirmish.table.vehicle'), [
    sentence(chart, t('skirmish.print.driving')),
    sentence(chart, t('skirmish.print.vehicleRoll')),
    ...rolls,
    ...figureLines(chart, others),
  ])
}

/** Read through the rule itself, so that edited thresholds print as they will play. */
export function damageChart(chart: Chart, part: Part): Block {
  const { t, number, rules } = chart
  const thresholds = ['vehicle.effectFrom' as const, ...DAMAGE_ROWS[part]].map((key) => valueIn(chart, key))
  const lowest = Math.min(...thresholds) - 1
  const results = Array.from({ length: Math.max(...thresholds) - lowest + 1 }, (_, index) =>
    vehicleResultOf(part, lowest + index, rules),
  )
  const lines = runsOf(results, lowest).map(({ from, to, result }, index, { length }) => {
    const totals = index === 0 ? `≤ ${number(to)}` : span(chart, from, index === length - 1 ? Infinity : to)
    return result === 'noEffect' || result === 'dented'
      ? keyed(chart, standingFor(chart, 'vehicle.effectFrom', totals), t(`skirmish.vehicleResult.${result}`))
      : keyed(chart, standingFor(chart, result, totals), t(`skirmish.table.${result}`))
  })
  return box(chart, t(`skirmish.mount.${part}`), lines)
}

/** Every weapon of the campaign's packs. */
export function weaponChart(chart: Chart): Block {
  const { t, say, number, plain, bold, locale, catalogue, accent } = chart
  const weapons = listedOfKind(catalogue, 'weapon')
    .map(({ entry }) => entry)
    .sort(
      (a, b) =>
        WEAPON_CATEGORIES.indexOf(a.category) - WEAPON_CATEGORIES.indexOf(b.category) ||
        say(a.name).localeCompare(say(b.name), locale),
    )
  const fields = ['damage', 'longRange', 'maxRange', 'blast'] as const
  const lines = weapons.map((weapon) => {
    const figures = fields.map((field): Words => {
      const used = usesField(weapon, field) && (field === 'damage' || weapon[field] > 0)
      return used
        ? chart.mark(number(weapon[field]), field === 'damage' ? bold : plain, sourceOf(weapon, field))
        : [['—', FINE]]
    })
    const traits = weaponTraits(weapon).slice(
      weapon.burst === 'automatic' && weapon.magazineDie !== 'none' ? 1 : 0,
    )
    return line(
      chart,
      [
        [`${say(weapon.name)} `, plain],
        [say(traits).toLowerCase(), FINE],
      ],
      figures,
      2.4,
    )
  })
  const labels = headings(
    chart,
    fields.map((field) => t(`skirmish.print.${field}`)),
    2.4,
  )
  return headed(stack([sectionTitle(t('skirmish.field.weapons'), accent, 'cm'), labels]), stack(lines), true)
}
