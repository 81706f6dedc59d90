import { row, stack, type Block } from '@/print/layout/block'
import { marked } from '@/print/layout/marks'
import { fitted, rich } from '@/print/layout/text'
import { MUTED, STYLES } from '@/print/layout/theme'
import type { Span } from '@/print/layout/wrap'
import { sourceOf } from '@/core/catalogue/entry'
import type { Source } from '@/core/explain/source'
import { loaded, magazinesFor, resistance, spares, type Gauge } from '@/games/halo/rules/ammunition'
import { unitsLeft } from '@/games/halo/rules/items'
import { itemFieldName, type ItemFigure } from '@/games/halo/rules/paper'
import type { Item } from '@/games/halo/rules/sheet'
import type { Context } from './context'
import { figureField } from './fields'
import { gauge } from './figures'

const CAPTION_WIDTH = 56
const FIELD_WIDTH = 22
const FIELD_TEXT = 9
const BOX = { size: 5.3, color: MUTED, weight: 0.45 }

function supply(
  context: Context,
  label: string,
  { left, full }: Gauge,
  rows: number,
  source: Source = 'house',
): Block {
  const { number } = context
  const figure = left === full ? number(full) : `${number(left)}/${number(full)}`
  const caption = fitted([[`${label} `, STYLES.note], ...marked(figure, STYLES.smallStrong, source)], {
    align: 'right',
    leading: 1,
  })
  return row([{ width: CAPTION_WIDTH, block: caption }, gauge(context, full, full - left, BOX, rows)], 4)
}

function typedSupply(context: Context, label: string, figure: ItemFigure, item: Item, after: Span[]): Block {
  const cells = [
    { width: CAPTION_WIDTH, block: fitted([[label, STYLES.note]], { align: 'right', leading: 1 }) },
    { width: FIELD_WIDTH, block: figureField(context, itemFieldName(figure, item), FIELD_TEXT) },
    rich(after, { leading: 1 }),
  ]
  return row(cells, 4, 'middle')
}

/** Everything that a weapon uses up, with boxes to tick. On a fillable sheet it is typed: boxes could not follow it. */
export function ammunition(context: Context, weapon: Item<'weapon'>): Block {
  const { t, say, number, sheet, fillable } = context
  const { entry, quantity } = weapon
  function own(label: string, figure: ItemFigure, left: Gauge, rows: number, source?: Source): Block {
    if (!fillable) return supply(context, label, left, rows, source)
    const outOf = source ? marked(`/ ${number(left.full)}`, STYLES.smallStrong, source) : []
    return typedSupply(context, label, figure, weapon, outOf)
  }
  const load = loaded(sheet, weapon)
  const heat = resistance(sheet, weapon)
  const field = entry.feed === 'energy' ? 'charge' : 'capacity'
  const { magazines } = spares(sheet, weapon)
  const spare = t('halo.print.magazines')
  const units = { left: unitsLeft(sheet, weapon), full: quantity }
  const lines = [
    load && own(t(`halo.print.${field}`), 'loaded', load, 5, sourceOf(entry, field)),
    heat && own(t('halo.print.resistance'), 'resistance', heat, 2, sourceOf(entry, 'resistance')),
    ...(fillable
      ? magazinesFor(sheet, weapon).map((it) =>
          typedSupply(context, spare, 'units', it, [[say(it.entry.name), STYLES.note]]),
        )
      : [magazines > 0 && supply(context, spare, { left: magazines, full: magazines }, 1)]),
    (entry.category === 'thrown' || quantity > 1) && own(t('halo.print.units'), 'units', units, 1),
  ]
  return stack(lines, fillable ? 2 : 2.5)
}
