import { firstFew } from '@/core/i18n/message'
import { drawing, stack, together, type Block } from '@/print/layout/block'
import { lineOf, ruledRow, table } from '@/print/layout/table'
import { text } from '@/print/layout/text'
import { MUTED, RULE, STYLES } from '@/print/layout/theme'
import { describeEffects } from '@/games/halo/rules/modifiers'
import { sideEffects } from '@/games/halo/rules/roadmap/figures'
import { roadmapOf, type Stage } from '@/games/halo/rules/roadmap/roadmap'
import { obstaclesTo, whenAffordable } from '@/games/halo/rules/roadmap/words'
import { entryNamer } from '@/games/halo/rules/skills'
import { section, type Context } from './context'

const RIGHT = { align: 'right' } as const
const CHANGES_SHOWN = 6
const TALLEST_UNCUT = 300

/** A box to tick, the number, the purchase, what it gives, its cost, the total and the mission. */
const line = lineOf([8, 14, 130, null, 32, 36, 82], 6, 'middle')

const tickBox = drawing(7, (canvas, { x, y }) =>
  canvas.shape('M0 0L7 0L7 7L0 7Z', [x, y], 1, { stroke: MUTED, weight: 0.5 }),
)

function stageLine(context: Context, stage: Stage, index: number): Block {
  const { say, number, sheet, rules, catalogue } = context
  const { label, offer, total, before, after } = stage
  const gives =
    offer?.entry?.kind === 'talent'
      ? describeEffects(offer.entry, entryNamer(sheet, catalogue))
      : firstFew(sideEffects(before, after, rules), CHANGES_SHOWN)
  const content = line(
    tickBox,
    text(number(index + 1), STYLES.note, RIGHT),
    text(say(label), STYLES.strong),
    stack([
      text(gives.map(say).join(' · '), STYLES.note),
      ...obstaclesTo(stage).map((obstacle) => text(say(obstacle), STYLES.aside)),
    ]),
    offer && text(number(offer.cost.value), STYLES.strong, RIGHT),
    offer && text(number(total), STYLES.body, RIGHT),
    offer && text(say(whenAffordable(stage)), STYLES.body, RIGHT),
  )
  return ruledRow(content, 2, RULE)
}

export function roadmap(context: Context): Block | null {
  const { t } = context
  const { stages, award } = roadmapOf(context, context.catalogue)
  if (stages.length === 0) return null
  const headings = (['halo.offer.cost', 'halo.roadmap.total', 'halo.roadmap.when'] as const).map((key) =>
    text(t(key), STYLES.label, RIGHT),
  )
  const header = line(null, null, text(t('halo.roadmap.step'), STYLES.label), null, ...headings)
  const lines = stages.map((stage, index) => stageLine(context, stage, index))
  const pace = t('halo.roadmap.pace', { award: award.value })
  return together(
    section(context, t('halo.roadmap.title'), table(ruledRow(header, 1, RULE), lines), pace),
    TALLEST_UNCUT,
  )
}
