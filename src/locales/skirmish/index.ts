import { chartMessages } from './charts'
import { fightMessages } from './fight'
import { referenceMessages } from './reference'
import { printMessages } from './print'
import { rosterTableMessages } from './roster-table'
import { sheetMessages } from './sheet'
import { tableMessages } from './tables'
import { vocabularyMessages } from './vocabulary'

export const skirmishMessages = {
  ...printMessages,
  ...rosterTableMessages,
  ...sheetMessages,
  ...tableMessages,
  ...chartMessages,
  ...fightMessages,
  ...referenceMessages,
  ...vocabularyMessages,
}

declare module '@/rules/core/message' {
  interface MessageKeys extends Record<keyof typeof skirmishMessages, true> {}
}
