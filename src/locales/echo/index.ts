import { deckMessages } from './decks'
import { cardMessages } from './cards'
import { playMessages } from './play'
import { vocabularyMessages } from './vocabulary'

export const echoMessages = {
  ...vocabularyMessages,
  ...deckMessages,
  ...playMessages,
  ...cardMessages,
}

declare module '@/rules/core/message' {
  interface MessageKeys extends Record<keyof typeof echoMessages, true> {}
}
