import { chartMessages } from './charts'
import { sheetMessages } from './sheet'
import { tableMessages } from './tables'
import { vocabularyMessages } from './vocabulary'

export const skirmishMessages = {
  ...sheetMessages,
  ...tableMessages,
  ...chartMessages,
  ...vocabularyMessages,
}

declare module '@/rules/core/message' {
  interface MessageKeys extends Record<keyof typeof skirmishMessages, true> {}
}
