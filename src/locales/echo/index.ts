import { vocabularyMessages } from './vocabulary'

export const echoMessages = {
  ...vocabularyMessages,
}

declare module '@/rules/core/message' {
  interface MessageKeys extends Record<keyof typeof echoMessages, true> {}
}
