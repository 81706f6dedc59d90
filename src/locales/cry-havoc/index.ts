import { sheetMessages } from './sheet'
import { tacticMessages } from './tactics'
import { vocabularyMessages } from './vocabulary'

export const cryHavocMessages = {
  ...sheetMessages,
  ...tacticMessages,
  ...vocabularyMessages,
}

declare module '@/rules/core/message' {
  interface MessageKeys extends Record<keyof typeof cryHavocMessages, true> {}
}
