import { abilityEditorMessages } from './ability-editor'
import { fightSetupMessages } from './fight-setup'
import { logMessages } from './log'
import { optionMessages } from './options'
import { playAidMessages } from './play-aids'
import { printMessages } from './print'
import { referenceMessages } from './reference'
import { roadmapMessages } from './roadmap'
import { rosterTableMessages } from './roster-table'
import { simulatorMessages } from './simulator'
import { trackerMessages } from './tracker'

export const haloMessages = {
  ...abilityEditorMessages,
  ...fightSetupMessages,
  ...logMessages,
  ...optionMessages,
  ...playAidMessages,
  ...printMessages,
  ...referenceMessages,
  ...roadmapMessages,
  ...rosterTableMessages,
  ...simulatorMessages,
  ...trackerMessages,
}

declare module '@/core/i18n/message' {
  interface MessageKeys extends Record<keyof typeof haloMessages, true> {}
}
