import type { Translator } from '@/locales/translator'
import { centredIn, padded, row, stack, type Block } from '@/print/layout/block'
import { MM, type CardSize } from '@/print/layout/cards'
import { firstToFit } from '@/print/layout/columns'
import { panel } from '@/print/layout/ornaments'
import { abridged, text } from '@/print/layout/text'
import { MUTED, STYLES, tint } from '@/print/layout/theme'
import { kindOfSource } from '@/core/explain/source'
import { CONDITIONS, ROWS, type Card, type Condition, type Deck, type RowId } from '@/core/echo/deck'
import { SYSTEM_CREDIT } from '@/echo/rules/house-decks'
import { actionsOf } from './actions'
import { DEMAND_ICONS, demandOf } from './icons'
import { DEMAND_LOOKS, icon, ROW_COLORS } from './parts'

/** Poker size. */
export const CARD_SIZE: CardSize = { width: 63 * MM, height: 88 * MM, padding: 10 }

const GAP = 2.5
const CREDIT = { size: 4.8, color: MUTED }
/** Three lines. */
const CREDIT_HEIGHT = 15.5

function condition({ t }: Translator, id: Condition, asked: boolean | null): Block {
  const demand = demandOf(asked)
  const { tile, ink: color } = DEMAND_LOOKS[demand]
  const letter = text(
    id,
    { size: 17, color, font: asked === null ? 'regular' : 'bold' },
    { align: 'center', leading: 1 },
  )
  const mark = icon(DEMAND_ICONS[demand], 12, color, asked === null ? 1.8 : 3.4)
  const name = text(t(`echo.condition.${id}`), { size: 6, color }, { align: 'center', leading: 1 })
  return panel(
    stack([row([letter, mark], 0, 'middle'), name]),
    { top: 2.5, right: 4, bottom: 3, left: 4 },
    tile,
    4,
  )
}

function band(translator: Translator, id: RowId, card: Card): Block {
  const color = ROW_COLORS[id]
  const label = text(translator.t(`echo.row.${id}`), { ...STYLES.label, size: 6.4, color }, { leading: 1 })
  const content = stack([padded(label, { left: 3.5 }), actionsOf(translator, card[id], color)])
  return panel(
    content,
    { top: 2.5, right: 1.5, bottom: 2, left: 1.5 },
    { fill: tint(color, 0.07), stroke: color, weight: 0.5 },
    4,
  )
}

/** A long name or credit is cut here, and printed whole in the legend. */
function foot({ say, t }: Translator, deck: Deck, number: number): Block {
  const oneLine = (words: string): string => words.replace(/\s+/g, ' ').trim()
  const credit = oneLine(say(deck.credit)) || say(SYSTEM_CREDIT)
  const cells = [
    abridged(oneLine(say(deck.name)), STYLES.smallStrong),
    {
      width: 28,
      block: text(
        t(`source.${kindOfSource(deck.source)}`),
        { ...STYLES.label, size: 5.4 },
        { align: 'right' },
      ),
    },
    {
      width: 36,
      block: text(`${number} / ${deck.cards.length}`, { ...STYLES.figure, size: 8.4 }, { align: 'right' }),
    },
  ]
  const credits = [text(credit, CREDIT, { leading: 1.06 }), abridged(credit, CREDIT)]
  return stack([centredIn(10, row(cells, 0, 'middle')), firstToFit(credits, CREDIT_HEIGHT)])
}

/** `number` counts from 1. */
export function cardFace(translator: Translator, deck: Deck, card: Card, number: number): Block {
  const conditions = row(
    CONDITIONS.map((id) => condition(translator, id, card.conditions[id])),
    3,
  )
  const bands = ROWS.map((id) => band(translator, id, card))
  return stack([conditions, ...bands, foot(translator, deck, number)], GAP)
}
