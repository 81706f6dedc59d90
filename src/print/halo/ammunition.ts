import { row, stack, type Block } from '@/print/layout/block'
import { fitted } from '@/print/layout/text'
import { MUTED, STYLES } from '@/print/layout/theme'
import { sourceOf } from '@/rules/core/entry'
import type { Source } from '@/rules/core/source'
import { loaded, resistance, spares, type Gauge } from '@/rules/halo/ammunition'
import { unitsLeft } from '@/rules/halo/items'
import type { Item } from '@/rules/halo/sheet'
import type { Context } from './context'
import { gauge, marked } from './figures'

const CAPTION_WIDTH = 56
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

/** Everything that a weapon uses up, with boxes to tick. */
export function ammunition(context: Context, weapon: Item<'weapon'>): Block {
  const { t, sheet } = context
  const { entry, quantity } = weapon
  const load = loaded(sheet, weapon)
  const heat = resistance(sheet, weapon)
  const field = entry.feed === 'energy' ? 'charge' : 'capacity'
  const { magazines } = spares(sheet, weapon)
  const units = { left: unitsLeft(sheet, weapon), full: quantity }
  return stack(
    [
      load && supply(context, t(`halo.print.${field}`), load, 5, sourceOf(entry, field)),
      heat && supply(context, t('halo.print.resistance'), heat, 2, sourceOf(entry, 'resistance')),
      magazines > 0 && supply(context, t('halo.print.magazines'), { left: magazines, full: magazines }, 1),
      (entry.category === 'thrown' || quantity > 1) && supply(context, t('halo.print.units'), units, 1),
    ],
    2.5,
  )
}
