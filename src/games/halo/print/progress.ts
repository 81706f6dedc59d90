import { row, stack, together, type Block } from '@/print/layout/block'
import { panel } from '@/print/layout/ornaments'
import { text } from '@/print/layout/text'
import { RULE, STYLES } from '@/print/layout/theme'
import { balance, earned } from '@/games/halo/rules/advancement/ledger'
import { section, type Context } from './context'
import { figureField } from './fields'

export const experienceTotals = ({ t, sheet }: Context): string =>
  t('halo.xp.printed', { balance: balance(sheet), earned: earned(sheet) })

export function experience(context: Context): Block {
  const { t, sheet } = context
  const typed = figureField(context, 'experience', 12)
  if (typed) {
    const cells = [
      { width: 78, block: text(t('halo.xp.balance'), STYLES.strong) },
      { width: 48, block: typed },
      text(
        t('common.labelled', { label: t('halo.xp.earned'), value: context.number(earned(sheet)) }),
        STYLES.note,
      ),
    ]
    return section(context, t('halo.xp'), together(row(cells, 6, 'middle')))
  }
  const blanks = (['halo.print.xpGained', 'halo.print.xpSpent', 'halo.xp.balance'] as const).map((key) =>
    panel(text(t(key), STYLES.label), { top: 2, bottom: 11, left: 6 }, { stroke: RULE, weight: 0.6 }, 4),
  )
  const cells = [{ share: 1.8, block: text(experienceTotals(context), STYLES.strong) }, ...blanks]
  return section(context, t('halo.xp'), together(row(cells, 6, 'middle')))
}

export function breaches(context: Context): Block | null {
  const lines = context.sheet.build.breaches.map((breach) => text(context.say(breach), STYLES.body))
  return lines.length > 0 ? section(context, context.t('halo.breach.title'), stack(lines)) : null
}
