import { sheetMessages } from './sheet'
import { fieldMessages } from './fields'
import { printMessages } from './print'
import { ruleMessages } from './rules'
import { vocabularyMessages } from './vocabulary'

export const haloMessages = {
  ...sheetMessages,
  ...fieldMessages,
  ...printMessages,
  ...vocabularyMessages,
  ...ruleMessages,
}

declare module '@/rules/core/message' {
  interface MessageKeys extends Record<keyof typeof haloMessages, true> {}
}
