import { cardMessages } from './cards'
import { vocabularyMessages } from './vocabulary'

export const echoMessages = {
  ...vocabularyMessages,
  ...cardMessages,
}

declare module '@/rules/core/message' {
  interface MessageKeys extends Record<keyof typeof echoMessages, true> {}
}
