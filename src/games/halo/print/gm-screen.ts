import type { CampaignRequest, Pages } from '@/print/games'
import { banner } from '@/print/layout/banner'
import { stack, type Block } from '@/print/layout/block'
import { roomOn } from '@/print/layout/columns'
import { addChapter } from '@/print/layout/pages'
import { msg, Refusal } from '@/core/i18n/message'
import { chartPage, typeOf } from '@/print/layout/chart'
import type { Context } from './context'
import { PANELS } from './gm-screen-panels'
import { contextFor, legendOf } from './play-aid-parts'
import { SCREEN_PANELS, type ScreenPanel } from './screen-panel'

/** Whole tables in the largest type that fits; failing that, small type and long tables cut. */
const SETTINGS = [
  ...[11.4, 10.6, 9.8, 9, 8.2, 7.4].map((size) => ({ size, keptWhole: 340 })),
  ...[7.4, 7].map((size) => ({ size, keptWhole: 110 })),
]

/** One page, unless a campaign's packs hold more than small type can fit. */
function panel(context: Context, id: ScreenPanel, height: number): Block {
  const { t, say, dossier } = context
  const remark = [t('halo.aid.screen'), say(dossier.campaign.name)].join('  //  ')
  const settings = SETTINGS.map(({ size, keptWhole }) => () => {
    const screen = { ...context, ...typeOf(size), keptWhole, padding: 0.15, gap: 3 }
    return stack(PANELS[id](screen), size)
  })
  return chartPage(banner(context.accent, t(`halo.aid.screen.${id}`), remark, 15), height, settings)
}

/** The rules tables of a campaign, on landscape panels to stand side by side. */
export function gmScreen(request: CampaignRequest): Pages {
  const context = contextFor(request)
  const panels = SCREEN_PANELS.filter((id) => context.shows(id))
  if (panels.length === 0) throw new Refusal(msg('halo.aid.screen.empty'))
  return (press) =>
    addChapter(press, {
      name: context.t('halo.aid.screen'),
      legend: legendOf(context),
      accent: context.accent,
      landscape: true,
      body: stack(panels.map((id) => panel(context, id, roomOn(press, true).height))),
    })
}
