import { outlineMessages } from './outline'
import { chartMessages } from './charts'
import { explosionMessages } from './explosions'
import { fightMessages } from './fight'
import { logMessages } from './log'
import { mapMessages } from './map'
import { moraleMessages } from './morale'
import { movementMessages } from './movement'
import { obstacleMessages } from './obstacles'
import { passengerMessages } from './passengers'
import { printMessages } from './print'
import { referenceMessages } from './reference'
import { reminderMessages } from './reminders'
import { rosterTableMessages } from './roster-table'
import { sheetMessages } from './sheet'
import { tableMessages } from './tables'
import { vocabularyMessages } from './vocabulary'

export const skirmishMessages = {
  ...outlineMessages,
  ...passengerMessages,
  ...printMessages,
  ...rosterTableMessages,
  ...sheetMessages,
  ...tableMessages,
  ...chartMessages,
  ...fightMessages,
  ...logMessages,
  ...obstacleMessages,
  ...movementMessages,
  ...explosionMessages,
  ...mapMessages,
  ...moraleMessages,
  ...reminderMessages,
  ...referenceMessages,
  ...vocabularyMessages,
}

declare module '@/core/i18n/message' {
  interface MessageKeys extends Record<keyof typeof skirmishMessages, true> {}
}
