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

/** On a fillable sheet, what is left is typed: boxes could not follow it. */
function typedAmmunition(context: Context, weapon: Item<'weapon'>): Block {
  const { t, say, number, sheet } = context
  const { entry, quantity } = weapon
  const load = loaded(sheet, weapon)
  const heat = resistance(sheet, weapon)
  const field = entry.feed === 'energy' ? 'charge' : 'capacity'
  const outOf = ({ full }: Gauge, source: Source): Span[] =>
    marked(`/ ${number(full)}`, STYLES.smallStrong, source)
  return stack(
    [
      load &&
        typedSupply(context, t(`halo.print.${field}`), 'loaded', weapon, outOf(load, sourceOf(entry, field))),
      heat &&
        typedSupply(
          context,
          t('halo.print.resistance'),
          'resistance',
          weapon,
          outOf(heat, sourceOf(entry, 'resistance')),
        ),
      ...magazinesFor(sheet, weapon).map((magazines) =>
        typedSupply(context, t('halo.print.magazines'), 'units', magazines, [
          [say(magazines.entry.name), STYLES.note],
        ]),
      ),
      (entry.category === 'thrown' || quantity > 1) &&
        typedSupply(context, t('halo.print.units'), 'units', weapon, []),
    ],
    2,
  )
}

/** Everything that a weapon uses up, with boxes to tick. */
export function ammunition(context: Context, weapon: Item<'weapon'>): Block {
  if (context.fillable) return typedAmmunition(context, weapon)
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
