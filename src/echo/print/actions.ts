import type { Translator } from '@/locales/translator'
import { centredIn, drawing, padded, row, space, stack, type Block } from '@/print/layout/block'
import type { Color } from '@/print/layout/canvas'
import { firstToFit } from '@/print/layout/columns'
import { measure, text, type TextOptions } from '@/print/layout/text'
import { INK, STYLES } from '@/print/layout/theme'
import { isEither, MAX_ROW_WIDTH, widthOf, type Action, type Either, type Row } from '@/core/echo/deck'
import { nameAction } from '@/echo/rules/wording'
import { ACTION_ICONS } from './icons'
import { icon } from './parts'

const ACTIONS_HEIGHT = 44

const ICON = 25
const WIDEST_SLOT = 46
/** Inside an either-or, where a name goes beside its icon if the slot is at least `named` wide. */
const CHOICE = { icon: 17, named: 44, widest: 56, or: 7 }
const NAME_SIZES = [6.2, 5.7, 5.2, 4.9]
/** Room for two lines, not three. */
const NAME_HEIGHT = 13

function name({ say }: Translator, action: Action, align: TextOptions['align']): Block {
  const words = say(nameAction(action))
  return (width, fonts) => {
    const longest = Math.max(
      ...words.split(' ').map((word) => measure([[word, { size: 1, color: INK }]], fonts)),
    )
    const sizes = NAME_SIZES.filter((size) => longest * size <= width)
    const variants = sizes.map((size) => text(words, { size, color: INK }, { align, leading: 1.02 }))
    return firstToFit([...variants, space(0)], NAME_HEIGHT)(width, fonts)
  }
}

function plain(translator: Translator, action: Action): Block {
  const caption = padded(name(translator, action, 'center'), { left: 1.2, right: 1.2 })
  return padded(stack([icon(ACTION_ICONS[action], ICON), caption], 2.5), { top: 3.5 })
}

/** Two lines of smaller icons, parted by the word "or". */
function either(
  translator: Translator,
  { either: [upper, lower] }: Either,
  slot: number,
  color: Color,
): Block {
  function choice(action: Action): Block {
    const picture = icon(ACTION_ICONS[action], CHOICE.icon)
    if (slot < CHOICE.named) return picture
    return row([{ width: CHOICE.icon + 3, block: picture }, name(translator, action, 'left')], 0, 'middle')
  }
  const line = (actions: Action[]): Block =>
    centredIn(
      (ACTIONS_HEIGHT - CHOICE.or) / 2,
      row(actions.map((action) => ({ width: slot, block: choice(action) }))),
    )
  const rule = drawing(CHOICE.or, (canvas, { x, y, width }) =>
    canvas.rule(x, y + CHOICE.or / 2, width, color, 0.5),
  )
  const word = text(translator.t('echo.or'), { ...STYLES.label, size: 5.6, color }, { align: 'center' })
  const or = padded(row([rule, { width: 13, block: word }, rule], 0, 'middle'), { left: 2, right: 2 })
  return stack([line(upper), or, line(lower)])
}

/** A row's icons from left to right, centred, each with its name if there is room for it. */
export function actionsOf(translator: Translator, actions: Row, color: Color): Block {
  return (width, fonts) => {
    const choices = widthOf(actions.filter(isEither))
    const others = widthOf(actions) - choices
    // An either-or has first call on the spare room, as its names go beside its icons.
    const choiceSlot = Math.min(CHOICE.widest, (width - (others * width) / MAX_ROW_WIDTH) / (choices || 1))
    const slot = Math.min(WIDEST_SLOT, (width - choices * choiceSlot) / (others || 1))
    const cells = actions.map((item) =>
      isEither(item)
        ? { width: choices * choiceSlot, block: either(translator, item, choiceSlot, color) }
        : { width: slot, block: plain(translator, item) },
    )
    const { pieces } = row([space(0), ...cells, space(0)])(width, fonts)
    return { height: ACTIONS_HEIGHT, pieces }
  }
}
