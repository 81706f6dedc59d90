import { bandMessages } from './bands'
import { sheetMessages } from './sheet'
import { tacticMessages } from './tactics'
import { vocabularyMessages } from './vocabulary'

export const cryHavocMessages = {
  ...bandMessages,
  ...sheetMessages,
  ...tacticMessages,
  ...vocabularyMessages,
}

declare module '@/rules/core/message' {
  interface MessageKeys extends Record<keyof typeof cryHavocMessages, true> {}
}
