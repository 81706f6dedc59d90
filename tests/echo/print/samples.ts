import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import {
  ACTIONS,
  COMBAT_ACTIONS,
  isReach,
  MAX_CARDS,
  MAX_CREDIT_LENGTH,
  MAX_ROW_WIDTH,
  MOVEMENTS,
  type Card,
  type Deck,
  type Row,
} from '@/core/echo/deck'
import { HOUSE_DECKS } from '@/echo/rules/house-decks'

const DEEDS = [...MOVEMENTS, ...COMBAT_ACTIONS]
const deeds = (from: number, length: number) =>
  Array.from({ length }, (_, at) => DEEDS[(from + at) % DEEDS.length]!)

/** Rows as wide as they may be, which between them put every action in the narrowest place. */
function crowded(index: number): Card {
  const action = ACTIONS[index % ACTIONS.length]!
  const choices = 1 + (index % MAX_ROW_WIDTH)
  const mixed: Row = [
    ...deeds(index, MAX_ROW_WIDTH - choices),
    { either: [deeds(index + 1, choices), deeds(index + 7, 1)] },
  ]
  return {
    conditions: { E: true, C: false, H: null, O: index % 2 === 0 },
    echo: isReach(action) ? [action, ...deeds(index, 4)] : [...deeds(index, 4), action],
    general: mixed,
    hero: ['groupSight', { either: [deeds(index, 2), deeds(index + 5, 2)] }, 'recycle'],
  }
}

const lone: Card = {
  conditions: { E: null, C: null, H: null, O: null },
  echo: ['advance'],
  general: ['advance'],
  hero: ['advance'],
}

export const DECK_SAMPLES = {
  empty: { id: 'empty', name: 'A', source: 'user', credit: '', cards: [lone] },
  typical: HOUSE_DECKS[0],
  extreme: {
    id: 'extreme',
    name: '<b>{count}</b> (Жук) \\ '.padEnd(MAX_NAME_LENGTH, 'W'),
    source: 'book:An unusually long section of a rulebook',
    credit: 'First line\nSecond line\n'.padEnd(MAX_CREDIT_LENGTH, 'Wide words, '),
    cards: Array.from({ length: MAX_CARDS }, (_, index) => crowded(index)),
  },
} satisfies Record<string, Deck>
