import { outlineMessages } from './outline'
import { bandMessages } from './bands'
import { sheetMessages } from './sheet'
import { tacticMessages } from './tactics'
import { vocabularyMessages } from './vocabulary'
import { fightMapMessages } from './fight-map'
import { fightProblemMessages } from './fight-problems'
import { fightUnmetMessages } from './fight-unmet'
import { fightReminderMessages } from './fight-reminders'
import { fightRuleMessages } from './fight-rules'
import { fightScreenMessages } from './fight-screen'
import { fightTableMessages } from './fight-tables'
import { referenceMessages } from './reference'

export const cryHavocMessages = {
  ...outlineMessages,
  ...bandMessages,
  ...sheetMessages,
  ...tacticMessages,
  ...vocabularyMessages,
  ...fightMapMessages,
  ...fightProblemMessages,
  ...fightUnmetMessages,
  ...fightReminderMessages,
  ...fightRuleMessages,
  ...fightScreenMessages,
  ...fightTableMessages,
  ...referenceMessages,
}

declare module '@/core/i18n/message' {
  interface MessageKeys extends Record<keyof typeof cryHavocMessages, true> {}
}
