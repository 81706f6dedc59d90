import type { CampaignRequest, Pages } from '@/print/games'
import { banner } from '@/print/layout/banner'
import { stack, type Block, type Optional } from '@/print/layout/block'
import { roomOn } from '@/print/layout/columns'
import { accentColor, MARKS } from '@/print/layout/marks'
import { addChapter } from '@/print/layout/pages'
import { MUTED } from '@/print/layout/theme'
import type { Span, TextStyle } from '@/print/layout/wrap'
import { kindOfSource, type Source } from '@/core/explain/source'
import { chartPage } from '@/print/layout/chart'
import { chartFor, type Chart } from './chart'
import {
  damageChart,
  deviationChart,
  grenadeChart,
  stepChart,
  vehicleChart,
  weaponChart,
} from './heavy-charts'
import {
  coverChart,
  firingChart,
  locationChart,
  modifierChart,
  moraleChart,
  movementChart,
  plainChart,
  shockChart,
  stressChart,
  turnChart,
  woundChart,
} from './soldier-charts'

/** Each side is set in the largest type that fits its page. */
const SIZES = [9, 8.6, 8.2, 7.8, 7.4, 7, 6.6]
const ACCENT = accentColor('olive')

/** Nearly all of this sheet is the book's, so it is the rest that is marked. */
const EXCEPTIONS = { book: '', house: '†', user: MARKS.user }

const mark = (words: string, style: TextStyle, source: Source): Span[] => [
  [words, style],
  [EXCEPTIONS[kindOfSource(source)], { size: style.size, color: MUTED }],
]

const SIDES = {
  front: (chart: Chart): Block[] => [
    turnChart(chart),
    movementChart(chart, true),
    firingChart(chart),
    modifierChart(chart, 'shot'),
    modifierChart(chart, 'melee'),
    locationChart(chart),
    plainChart(chart, 'armor'),
    coverChart(chart),
    plainChart(chart, 'material'),
    plainChart(chart, 'damage'),
    shockChart(chart),
    woundChart(chart),
  ],
  back: (chart: Chart, { shows }: CampaignRequest): Optional<Block>[] => [
    grenadeChart(chart),
    deviationChart(chart, 'lateral'),
    deviationChart(chart, 'depth'),
    stepChart(chart),
    vehicleChart(chart),
    damageChart(chart, 'hull'),
    damageChart(chart, 'turret'),
    moraleChart(chart),
    stressChart(chart),
    shows('weapons') && weaponChart(chart),
  ],
}

function side(request: CampaignRequest, id: keyof typeof SIDES, height: number): Block {
  const { t, say } = request.translator
  const remark = `${t('skirmish.print.game')}  //  ${say(request.setting.campaign.name)}`
  const settings = SIZES.map(
    (size) => () => stack(SIDES[id](chartFor(request, size, ACCENT, mark), request), size),
  )
  return chartPage(banner(ACCENT, t(`skirmish.print.${id}`), remark, 14), height, settings)
}

/** The campaign's own tables, on the two sides of one sheet unless its packs hold many weapons. */
export function reference(request: CampaignRequest): Pages {
  const { translator } = request
  return (press) =>
    addChapter(press, {
      name: translator.t('skirmish.print.reference'),
      legend: translator.t('skirmish.print.reference.legend', {
        house: EXCEPTIONS.house,
        user: EXCEPTIONS.user,
      }),
      accent: ACCENT,
      body: stack((['front', 'back'] as const).map((id) => side(request, id, roomOn(press).height))),
    })
}
