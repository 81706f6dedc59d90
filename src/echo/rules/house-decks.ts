import type { Text } from '@/core/i18n/text'
import type { Card, Deck } from '@/core/echo/deck'
import { AGGRESSIVE_CARDS, BALANCED_CARDS, CAUTIOUS_CARDS } from './house-cards'

/** What the licence asks of any deck. The text names no version of it. */
export const SYSTEM_CREDIT = {
  fr: 'Système ECHO de DV8, d’après une idée de Crusher100. Licence Creative Commons : attribution, partage dans les mêmes conditions.',
  en: 'ECHO system by DV8, from an idea by Crusher100. Creative Commons licence: attribution, share-alike.',
}

const credit = {
  fr: `${SYSTEM_CREDIT.fr} Cartes maison de Matricule.`,
  en: `${SYSTEM_CREDIT.en} House cards by Matricule.`,
}

const house = (id: string, name: Text, cards: Card[]): Deck => ({ id, name, source: 'house', credit, cards })

export const HOUSE_DECKS: readonly [Deck, ...Deck[]] = [
  house('balanced', { fr: 'Équilibré', en: 'Balanced' }, BALANCED_CARDS),
  house('aggressive', { fr: 'Agressif', en: 'Aggressive' }, AGGRESSIVE_CARDS),
  house('cautious', { fr: 'Prudent', en: 'Cautious' }, CAUTIOUS_CARDS),
]
