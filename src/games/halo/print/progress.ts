import { row, stack, together, type Block } from '@/print/layout/block'
import { text } from '@/print/layout/text'
import { STYLES } from '@/print/layout/theme'
import { balance, earned } from '@/games/halo/rules/advancement/ledger'
import { section, type Context } from './context'
import { figureField } from './fields'

export function experience(context: Context): Block | null {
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
  if (sheet.build.ledger.length === 0) return null
  const totals = t('halo.xp.printed', { balance: balance(sheet), earned: earned(sheet) })
  return section(context, t('halo.xp'), text(totals, STYLES.strong))
}

export function breaches(context: Context): Block | null {
  const lines = context.sheet.build.breaches.map((breach) => text(context.say(breach), STYLES.body))
  return lines.length > 0 ? section(context, context.t('halo.breach.title'), stack(lines)) : null
}
