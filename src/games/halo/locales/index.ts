import { abilityMessages } from './abilities'
import { abilityEditorMessages } from './ability-editor'
import { attackMessages } from './attack'
import { changeMessages } from './changes'
import { creationMessages } from './creation'
import { eventMessages } from './events'
import { fieldMessages } from './fields'
import { fightSetupMessages } from './fight-setup'
import { mapMessages } from './map'
import { notationMessages } from './notation'
import { npcMessages } from './npcs'
import { optionMessages } from './options'
import { outlineMessages } from './outline'
import { partyMessages } from './party'
import { playMessages } from './play'
import { playAidMessages } from './play-aids'
import { prerequisiteMessages } from './prerequisites'
import { printMessages } from './print'
import { progressMessages } from './progress'
import { referenceMessages } from './reference'
import { roadmapMessages } from './roadmap'
import { rosterTableMessages } from './roster-table'
import { ruleMessages } from './rules'
import { sheetMessages } from './sheet'
import { simulatorMessages } from './simulator'
import { tableMessages } from './tables'
import { trackerMessages } from './tracker'
import { vehicleMessages } from './vehicles'
import { vocabularyMessages } from './vocabulary'

export const haloMessages = {
  ...abilityMessages,
  ...abilityEditorMessages,
  ...attackMessages,
  ...changeMessages,
  ...creationMessages,
  ...eventMessages,
  ...fieldMessages,
  ...fightSetupMessages,
  ...mapMessages,
  ...notationMessages,
  ...npcMessages,
  ...optionMessages,
  ...outlineMessages,
  ...partyMessages,
  ...playMessages,
  ...playAidMessages,
  ...prerequisiteMessages,
  ...printMessages,
  ...progressMessages,
  ...referenceMessages,
  ...roadmapMessages,
  ...rosterTableMessages,
  ...ruleMessages,
  ...sheetMessages,
  ...simulatorMessages,
  ...tableMessages,
  ...trackerMessages,
  ...vehicleMessages,
  ...vocabularyMessages,
}

declare module '@/core/i18n/message' {
  interface MessageKeys extends Record<keyof typeof haloMessages, true> {}
}
