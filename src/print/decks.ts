import { msg, Refusal } from '@/core/i18n/message'
import { ofType, type AnyRecord } from '@/core/records/records'
import type { Deck } from '@/core/echo/deck'

/** ECHO decks serve any game, so theirs is not among a game's layouts. */
export const DECK_LAYOUT = 'deck'

/** A file's decks, if their layout is named or if it has nothing else to print. */
export function decksToPrint(records: readonly AnyRecord[], layout?: string): Deck[] {
  const decks = ofType(records, 'pack').flatMap(({ data }) => data.decks ?? [])
  if (layout === DECK_LAYOUT) {
    if (decks.length === 0) throw new Refusal(msg('print.noDeck'))
    return decks
  }
  if (decks.length === 0 || ofType(records, 'campaign').length > 0) return []
  if (layout !== undefined) throw new Refusal(msg('print.noLayout', { layout, layouts: DECK_LAYOUT }))
  return decks
}
