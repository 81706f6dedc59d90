// What the full sheet sets in tables, as phrases that run on.
import { marked } from '@/print/layout/marks'
import { STYLES } from '@/print/layout/theme'
import type { Span } from '@/print/layout/wrap'
import { present, type Optional } from '@/print/layout/block'
import { sourceOf } from '@/core/catalogue/entry'
import { wearOf } from '@/games/halo/rules/armor'
import { ITEM_KINDS } from '@/games/halo/rules/entries'
import { inUse, isInUse, itemsOfKind } from '@/games/halo/rules/items'
import { natureOf, talentEntries } from './abilities'
import { counted } from './card-attacks'
import type { Context } from './context'
import { effectPhrases, sourceOfTotal } from './figures'
import { itemFacts, loadTotals } from './inventory'

export interface Phrase {
  name: string
  spans: Span[]
}

function phrase(name: string, facts: readonly Optional<Span[]>[], heading = name): Phrase {
  const details = present(facts).flatMap((fact, index): Span[] => [
    [index > 0 ? ', ' : ' ', STYLES.small],
    ...fact,
  ])
  return { name, spans: [[heading, STYLES.smallStrong], ...details] }
}

/** A talent's description stands in for its effects when it has none. */
export function talentPhrases(context: Context): Phrase[] {
  return talentEntries(context).map((entry) => {
    const effects = effectPhrases(context, entry)
    const described: Span[] = [[context.say(entry.description), STYLES.aside]]
    return phrase(context.say(entry.name), effects.length > 0 ? effects : [described])
  })
}

export function protectionPhrases(context: Context): Phrase[] {
  const { t, say, signed, number, sheet } = context
  return inUse(sheet, 'armor', 'handShield', 'energyShield').map((item) => {
    const { entry } = item
    const figure =
      entry.kind === 'energyShield'
        ? marked(
            `${number(entry.shieldPoints)} ${t('halo.shieldPoints.short')}`,
            STYLES.small,
            sourceOf(entry, 'shieldPoints'),
          )
        : marked(signed(entry.bonus), STYLES.small, sourceOf(entry, 'bonus'))
    const wear = entry.kind === 'armor' ? wearOf(sheet, { ...item, entry }) : 0
    return phrase(say(entry.name), [
      figure,
      wear > 0 && [[`${t('halo.print.wear')} ${number(wear)}`, STYLES.small]],
      entry.kind === 'armor' && natureOf(context, item),
      ...effectPhrases(context, entry),
    ])
  })
}

/** Whatever is not already among the weapons or the protection. */
export function gearPhrases(context: Context): Phrase[] {
  const { t, say, sheet } = context
  return itemsOfKind(sheet, ...ITEM_KINDS)
    .filter((item) => item.entry.kind === 'gear' || !isInUse(sheet, item))
    .map((item) =>
      phrase(
        say(item.entry.name),
        [...itemFacts(context, item), item.place === 'stowed' && [[t('halo.place.stowed'), STYLES.note]]],
        counted(context, item),
      ),
    )
}

export function loadPhrase(context: Context): Span[] {
  const { t, say } = context
  return loadTotals(context).flatMap((total, index): Span[] => [
    [`${index > 0 ? ', ' : ''}${say(total.label)} `, STYLES.small],
    ...marked(t('halo.kilograms', { value: total.value }), STYLES.smallStrong, sourceOfTotal(total)),
  ])
}
