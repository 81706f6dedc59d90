import { present, row, stack, type Block } from '@/print/layout/block'
import { marked } from '@/print/layout/marks'
import { ruledRow } from '@/print/layout/table'
import { fitted, rich, text } from '@/print/layout/text'
import { GUTTER, MUTED, RULE, STYLES } from '@/print/layout/theme'
import type { Span } from '@/print/layout/wrap'
import { sourceOf } from '@/core/catalogue/entry'
import { wearOf } from '@/games/halo/rules/armor'
import { inUse } from '@/games/halo/rules/items'
import { doesAnything, type Bearer } from '@/games/halo/rules/bearers'
import { itemFieldName } from '@/games/halo/rules/paper'
import type { Item } from '@/games/halo/rules/sheet'
import { section, type Context } from './context'
import { figureField } from './fields'
import { dotted, effectPhrases, gauge } from './figures'

type Protection = Item<'armor' | 'handShield' | 'energyShield'>

function talentLine(context: Context, entry: Bearer): Block {
  const { say } = context
  const effects = dotted(effectPhrases(context, entry))
  const title = rich([[`${say(entry.name)}  `, STYLES.strong], ...effects], { leading: 1.15 })
  return ruledRow(stack([title, text(say(entry.description), STYLES.aside)]), 2, RULE)
}

/** Talents, then the species and career if they do anything. */
export function talentEntries({ sheet }: Context): Bearer[] {
  const { species, career, talents: owned } = sheet.build
  const innate = present([species, career]).filter(({ entry }) => doesAnything(entry))
  return [...owned, ...innate].map(({ entry }) => entry)
}

function talents(context: Context): Block | null {
  const lines = talentEntries(context).map((entry) => talentLine(context, entry))
  return lines.length > 0 ? section(context, context.t('halo.section.talents'), stack(lines)) : null
}

export function natureOf({ t, say }: Context, { entry }: Protection): Span[] {
  const note = (words: string): Span[] => [[words, STYLES.note]]
  if (entry.kind !== 'armor') return note(t(`halo.kind.${entry.kind}`))
  const parts = entry.bareParts.map((part) => t(`halo.bodyPart.${part}`).toLowerCase())
  return dotted([
    note(t(`halo.armorCategory.${entry.armorCategory}`)),
    parts.length > 0 && note(t('halo.print.bare', { parts: say(parts) })),
  ])
}

function protectionLine(context: Context, item: Protection): Block {
  const { t, say, signed, number, sheet } = context
  const { entry } = item
  const style = { ...STYLES.numeral, size: 13 }
  const figure: Span[] =
    entry.kind === 'energyShield'
      ? [
          [number(entry.shieldPoints), style],
          ...marked(` ${t('halo.shieldPoints.short')}`, STYLES.note, sourceOf(entry, 'shieldPoints')),
        ]
      : marked(signed(entry.bonus), style, sourceOf(entry, 'bonus'))
  const typedWear = figureField(context, itemFieldName('wear', item), 9)
  const wear =
    entry.kind === 'armor' &&
    entry.bonus > 0 &&
    stack(
      [
        text(t('halo.print.wear'), STYLES.label),
        typedWear
          ? row([{ width: 22, block: typedWear }])
          : gauge(context, entry.bonus, wearOf(sheet, { ...item, entry }), { size: 5.4, color: MUTED }, 2),
      ],
      1,
    )
  const words = stack([
    text(say(entry.name), STYLES.strong, { leading: 1.15 }),
    rich(dotted([natureOf(context, item), ...effectPhrases(context, entry)])),
  ])
  const cells = [
    words,
    wear && { width: 66, block: wear },
    { width: 30, block: fitted(figure, { align: 'right' }) },
  ]
  return ruledRow(row(cells, 5), 2, RULE)
}

function protection(context: Context): Block | null {
  const worn = inUse(context.sheet, 'armor', 'handShield', 'energyShield')
  const lines = worn.map((item) => protectionLine(context, item))
  return lines.length > 0 ? section(context, context.t('halo.section.protection'), stack(lines)) : null
}

/** Side by side; either takes the whole width when the other is empty. */
export function talentsAndProtection(context: Context): Block {
  return row([talents(context), protection(context)], GUTTER)
}
