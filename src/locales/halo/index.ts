import { simulatorMessages } from './simulator'
import { attackMessages } from './attack'
import { trackerMessages } from './tracker'
import { fightSetupMessages } from './fight-setup'
import { npcMessages } from './npcs'
import { rosterTableMessages } from './roster-table'
import { partyMessages } from './party'
import { optionMessages } from './options'
import { eventMessages } from './events'
import { playMessages } from './play'
import { progressMessages } from './progress'
import { creationMessages } from './creation'
import { referenceMessages } from './reference'
import { tableMessages } from './tables'
import { sheetMessages } from './sheet'
import { changeMessages } from './changes'
import { fieldMessages } from './fields'
import { playAidMessages } from './play-aids'
import { printMessages } from './print'
import { ruleMessages } from './rules'
import { vocabularyMessages } from './vocabulary'

export const haloMessages = {
  ...simulatorMessages,
  ...attackMessages,
  ...trackerMessages,
  ...fightSetupMessages,
  ...npcMessages,
  ...rosterTableMessages,
  ...partyMessages,
  ...optionMessages,
  ...eventMessages,
  ...playMessages,
  ...progressMessages,
  ...creationMessages,
  ...referenceMessages,
  ...tableMessages,
  ...sheetMessages,
  ...changeMessages,
  ...fieldMessages,
  ...printMessages,
  ...playAidMessages,
  ...vocabularyMessages,
  ...ruleMessages,
}

declare module '@/rules/core/message' {
  interface MessageKeys extends Record<keyof typeof haloMessages, true> {}
}
