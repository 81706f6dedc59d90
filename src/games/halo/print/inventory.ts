import { headed, padded, row, stack, type Block, type Optional } from '@/print/layout/block'
import { marked } from '@/print/layout/marks'
import { sectionTitle } from '@/print/layout/ornaments'
import { blankRows, columnTable, lineOf, ruledRow } from '@/print/layout/table'
import { fitted, rich, text } from '@/print/layout/text'
import { GUTTER, RULE, STYLES } from '@/print/layout/theme'
import type { Span } from '@/print/layout/wrap'
import { sourceOf } from '@/core/catalogue/entry'
import type { Explained } from '@/core/explain/explained'
import { ITEM_KINDS } from '@/games/halo/rules/entries'
import {
  findItem,
  isInUse,
  isWearable,
  itemsOfKind,
  stateOf,
  unitsLeft,
  weightOf,
} from '@/games/halo/rules/items'
import { carriedWeight, loadLimit } from '@/games/halo/rules/load'
import { loadLimitsOf } from '@/games/halo/rules/machines'
import { itemFieldName } from '@/games/halo/rules/paper'
import type { Item } from '@/games/halo/rules/sheet'
import type { Context } from './context'
import { figureField } from './fields'
import { dotted, effectPhrases, sourceOfTotal } from './figures'

const SPARE_ROWS = 4
const FEWEST_ROWS = 10
const RIGHT = { align: 'right' } as const

/** The name, the quantity, the place and the weight. */
const line = lineOf([null, 20, 32, 32], 4)

function uses({ t, sheet }: Context, item: Item): Optional<Span[]>[] {
  const { entry } = item
  if (entry.kind !== 'gear') return []
  const { opened } = stateOf(sheet, item)
  const figure = (field: 'capacity' | 'heals' | 'stopsBleeds'): Optional<Span[]> =>
    entry[field] > 0 &&
    marked(t(`halo.print.gear.${field}`, { count: entry[field] }), STYLES.small, sourceOf(entry, field))
  return [
    figure('capacity'),
    opened.length > 0 && [[t('halo.print.opened', { rounds: opened.join(', ') }), STYLES.small]],
    figure('heals'),
    figure('stopsBleeds'),
  ]
}

/** For what is used up. Magazines and grenades are typed among the weapons. */
function typedUnits(context: Context, item: Item): Block | null {
  const { entry } = item
  const isUsedUp = entry.kind === 'gear' && (entry.use === 'medical' || entry.use === 'consumable')
  return isUsedUp ? figureField(context, itemFieldName('units', item), 9) : null
}

/** What an item holds and does, and whose it is. */
export function itemFacts(context: Context, item: Item): Optional<Span[]>[] {
  const { t, sheet } = context
  const mount = findItem(sheet, item.mountedOn)
  return [
    ...uses(context, item),
    // Protection that is worn has a section of its own.
    ...(isWearable(item) && isInUse(sheet, item) ? [] : effectPhrases(context, item.entry)),
    mount !== undefined && [[t('halo.print.mountedOn', { weapon: mount.entry.name }), STYLES.note]],
    item.borrowed && [[t('halo.print.borrowed'), STYLES.note]],
  ]
}

function itemLine(context: Context, item: Item): Block {
  const { t, say, number, sheet } = context
  const { entry } = item
  const mount = findItem(sheet, item.mountedOn)
  const facts = dotted(itemFacts(context, item))
  // A pack's description is flavour, unless it says what a tool is for.
  const described =
    sourceOf(entry, 'description') === 'user' || (entry.kind === 'gear' && entry.use !== 'magazine')
  const figures = line(
    rich([[`${say(entry.name)}  `, STYLES.strong], ...facts], { leading: 1.15 }),
    typedUnits(context, item) ??
      fitted([[number(unitsLeft(sheet, item)), STYLES.strong]], { align: 'center' }),
    fitted([[t(`halo.place.${(mount ?? item).place}`), STYLES.note]], { leading: 1.5 }),
    fitted(marked(number(weightOf(sheet, item)), STYLES.body, sourceOf(entry, 'weight')), RIGHT, 0.4),
  )
  return ruledRow(stack([figures, described && text(say(entry.description), STYLES.aside)]), 2, RULE)
}

/** The weight carried, then each limit. */
export function loadTotals(context: Context): Explained[] {
  return [
    carriedWeight(context.sheet),
    ...loadLimitsOf(context.sheet).map((limit) => loadLimit(context, limit)),
  ]
}

function load(context: Context): Block {
  const { t, say } = context
  const figure = (total: Explained): Block =>
    fitted([
      [`${say(total.label)}  `, STYLES.label],
      ...marked(t('halo.kilograms', { value: total.value }), STYLES.figure, sourceOfTotal(total)),
    ])
  return padded(row(loadTotals(context).map(figure), GUTTER), { bottom: 3 })
}

/** The load and its limits, then everything owned, so that the weights add up. */
export function inventory(context: Context): Block {
  const { t, sheet, accent } = context
  const labels = line(
    text(t('halo.print.item'), STYLES.label),
    fitted([[t('halo.print.quantity'), STYLES.label]], { align: 'center' }),
    fitted([[t('halo.print.place'), STYLES.label]]),
    text(t('halo.print.weight'), STYLES.label, RIGHT),
  )
  const owned = ITEM_KINDS.flatMap((kind) => itemsOfKind(sheet, kind)).map((item) => itemLine(context, item))
  // A fillable sheet has its notes for what is found.
  const spare = context.fillable ? 0 : Math.max(SPARE_ROWS, FEWEST_ROWS - owned.length)
  const lines = [...owned, ...blankRows(spare, RULE)]
  if (lines.length === 0) return headed(sectionTitle(t('halo.section.load'), accent), load(context))
  const list = columnTable(ruledRow(labels, 1, RULE), lines, Math.min(2, lines.length), GUTTER)
  return headed(stack([sectionTitle(t('halo.section.gear'), accent), load(context)]), list)
}
