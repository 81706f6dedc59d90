import type { Pack } from '@/core/catalogue/pack'
import { isReach, type Action, type Card, type Deck, type Row } from '@/core/echo/deck'

export const blankCard = (): Card => ({
  conditions: { E: null, C: null, H: true, O: null },
  echo: ['ranged'],
  general: ['advance'],
  hero: ['advance', 'ranged'],
})

/** Once its cards are changed, a deck no longer passes for its author's. */
export const withCards = (deck: Deck, cards: Card[]): Deck => ({ ...deck, source: 'user', cards })

/** Replaces the deck that has the same id, or adds it. */
export function withDeck(pack: Pack, deck: Deck): Pack {
  const decks = pack.decks ?? []
  const place = decks.findIndex(({ id }) => id === deck.id)
  return { ...pack, decks: place < 0 ? [...decks, deck] : decks.with(place, deck) }
}

export function withoutDeck({ decks = [], ...pack }: Pack, id: string): Pack {
  const left = decks.filter((deck) => deck.id !== id)
  return left.length > 0 ? { ...pack, decks: left } : pack
}

export function moved<Item>(list: readonly Item[], from: number, to: number): Item[] {
  return list.toSpliced(from, 1).toSpliced(to, 0, ...list.slice(from, from + 1))
}

/** An action goes last, but a group reach leads the actions that it shares (ECHO 5), and a row has only one. */
export function withAction(row: Row, action: Action): Row {
  if (!isReach(action)) return [...row, action]
  const reach = row.findIndex(isReach)
  return reach < 0 ? [action, ...row] : row.with(reach, action)
}
