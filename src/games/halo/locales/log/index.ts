import { abilityMessages } from '@/games/halo/locales/abilities'
import { attackMessages } from '@/games/halo/locales/attack'
import { changeMessages } from '@/games/halo/locales/changes'
import { creationMessages } from '@/games/halo/locales/creation'
import { eventMessages } from '@/games/halo/locales/events'
import { fieldMessages } from '@/games/halo/locales/fields'
import { npcMessages } from '@/games/halo/locales/npcs'
import { outlineMessages } from '@/games/halo/locales/outline'
import { partyMessages } from '@/games/halo/locales/party'
import { playMessages } from '@/games/halo/locales/play'
import { prerequisiteMessages } from '@/games/halo/locales/prerequisites'
import { progressMessages } from '@/games/halo/locales/progress'
import { ruleMessages } from '@/games/halo/locales/rules'
import { sheetMessages } from '@/games/halo/locales/sheet'
import { tableMessages } from '@/games/halo/locales/tables'
import { vocabularyMessages } from '@/games/halo/locales/vocabulary'

/** All that a roll made outside a fight can say. The dice log shows them before the rest of the game has loaded. */
export const logMessages = {
  ...abilityMessages,
  ...attackMessages,
  ...changeMessages,
  ...creationMessages,
  ...eventMessages,
  ...fieldMessages,
  ...npcMessages,
  ...outlineMessages,
  ...partyMessages,
  ...playMessages,
  ...prerequisiteMessages,
  ...progressMessages,
  ...ruleMessages,
  ...sheetMessages,
  ...tableMessages,
  ...vocabularyMessages,
}
