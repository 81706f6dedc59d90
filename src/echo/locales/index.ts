import { autoplayMessages } from './autoplay'
import { deckMessages } from './decks'
import { cardMessages } from './cards'
import { orderMessages } from './orders'
import { playMessages } from './play'
import { soloMessages } from './solo'
import { vocabularyMessages } from './vocabulary'

export const echoMessages = {
  ...vocabularyMessages,
  ...deckMessages,
  ...playMessages,
  ...autoplayMessages,
  ...orderMessages,
  ...soloMessages,
  ...cardMessages,
}

declare module '@/core/i18n/message' {
  interface MessageKeys extends Record<keyof typeof echoMessages, true> {}
}
