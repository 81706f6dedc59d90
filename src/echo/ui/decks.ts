import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { Deck } from '@/core/echo/deck'
import type { Echo } from '@/core/echo/state'
import { HOUSE_DECKS } from '@/echo/rules/house-decks'
import { withLatestDeck } from '@/echo/rules/activation'
import { useWorkspace } from '@/ui/features/workspace/workspace'

export interface ListedDeck {
  key: string
  deck: Deck
  /** Null for a house deck. */
  packId: string | null
}

export const keyOfDeck = (packId: string | null, id: string): string => (packId ? `${packId}/${id}` : id)

const listed = (packId: string | null, decks: readonly Deck[] = []): ListedDeck[] =>
  decks.map((deck) => ({ key: keyOfDeck(packId, deck.id), deck, packId }))

/** The house decks, then those of every pack: a deck serves any game. */
export const useDecks = defineStore('decks', () => {
  const workspace = useWorkspace()
  const all = computed(() => [
    ...listed(null, HOUSE_DECKS),
    ...workspace.data.all('pack').flatMap(({ id, data }) => listed(id, data.decks)),
  ])
  const current = (echo: Echo): Echo =>
    withLatestDeck(
      echo,
      all.value.map(({ deck }) => deck),
    )
  return { all, current }
})
